"use strict";var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var galaxy_exports={};__export(galaxy_exports,{installRequirements:()=>installRequirements});module.exports=__toCommonJS(
galaxy_exports);var createHash=algorithm=>require("node:crypto").createHash(algorithm);var import_node_fs3=require("node:fs"),import_node_path3=require("node:path");var import_node_fs=require("node:fs");function wholeCharacters(text,start,end){return text.slice(start,end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g,"")}function cutEnd(text,max){
return text.length<=max?text:`${wholeCharacters(text,0,max-1)}\u2026`}function lastLines(log){return cutEnd(log.trim().split(`
`).slice(-15).join(`
`),4e3)}function oneLine(text){return text.replace(/\s+/g," ").trim()}var MAX_FILE_BYTES=16*1024*1024;function statOf(path){try{return(0,import_node_fs.statSync)(path,{throwIfNoEntry:!1})}catch{return}}function fault(reason,message,detail=""){return{reason,message,detail,file:null,line:null}}var FaultError=class extends Error{fault;constructor(reason,message,detail=""){
super(message),this.fault=fault(reason,message,detail)}};function warning(text){return{level:"warning",text}}var import_node_fs2=require("node:fs"),import_node_path=require("node:path");function which(name,path=""){return path.split(
import_node_path.delimiter).filter(folder=>folder!=="").map(folder=>(0,import_node_path.resolve)(folder,name)).find(isExecutableFile)}
function isExecutableFile(path){try{return(0,import_node_fs2.statSync)(path,{throwIfNoEntry:!1})?.isFile()?((0,import_node_fs2.accessSync)(
path,import_node_fs2.constants.X_OK),!0):!1}catch{return!1}}var INSTALL_ANSIBLE='Set ansible_version, such as "2.20", or install ansible-core 2.14 or later in an earlier step, for \
example with `pipx install ansible-core`.';function requireProgram(name,env,fix){let path=which(name,env.PATH);if(!path)throw new FaultError("setup_error",`${name}\
 was not found on PATH. ${fix}`);return path}var SEARCH_PATHS={ANSIBLE_CALLBACK_PLUGINS:{name:"DEFAULT_CALLBACK_PLUGIN_PATH",keys:["callback_plugins"],below:"plugins\
/callback"},ANSIBLE_STRATEGY_PLUGINS:{name:"DEFAULT_STRATEGY_PLUGIN_PATH",keys:["strategy_plugins"],below:"plugins/strat\
egy"},ANSIBLE_ROLES_PATH:{name:"DEFAULT_ROLES_PATH",keys:["roles_path"],below:"roles"},ANSIBLE_COLLECTIONS_PATH:{name:"C\
OLLECTIONS_PATHS",keys:["collections_path","collections_paths"],below:"collections"}};async function userSearchPath({env,
config,run},variable){let own=env[variable]||env[`${variable}S`];if(own)return own;let{name,keys,below}=SEARCH_PATHS[variable];
if([...keys,"home"].every(key=>config.get(key)===void 0))return[env.ANSIBLE_HOME??"~/.ansible","/usr/share/ansible",...below===
"roles"?["/etc/ansible"]:[]].map(folder=>`${folder}/${below}`).join(":");let program=requireProgram("ansible-config",env,
INSTALL_ANSIBLE),plain={ANSIBLE_PAGER:"cat",PAGER:"cat",ANSIBLE_FORCE_COLOR:"False",ANSIBLE_VERBOSITY:"0"},{stdout,stderr}=await run(
program,["dump","--type","base","--format","json"],{env:plain});try{let path=JSON.parse(stdout.slice(stdout.search(/^\[\s*[{\n]/m))).
find(setting=>setting.name===name);if(path)return path.value.join(":")}catch{}throw new FaultError("setup_error","ansibl\
e-config could not read the configuration. Check ansible.cfg.",stderr.trim())}var import_node_path2=require("node:path");function indexBy(items,keyOf){let groups=new Map;for(let item of items){let key=keyOf(item),group=groups.get(key);group?
group.push(item):groups.set(key,[item])}return groups}function groupBy(items,keyOf){return[...indexBy(items,keyOf).values()]}function distinct(items){return groupBy(items,item=>JSON.stringify(item)).map(([first])=>first)}var PAUSES_SECONDS=[2,8],TRANSIENT=/HTTP (?:Code|Error):? (?:5\d\d|429|408)|returned error: 5\d\d|timed out|Connection (?:reset|refused|closed|aborted)|Temporary failure in name|Could not resolve host|Network is unreachable|Remote end closed|IncompleteRead|early EOF|EOF occurred|Mismatch artifact hash/i,
LASTING=/Permission denied|Host key verification failed|Authentication failed|CERTIFICATE_VERIFY_FAILED/i,INSTALLED={collection:/^'?(\w+\.\w+):(\S+?)'? (?:was installed successfully|is already installed)/gm,
role:/^(?:\[WARNING\]: )?- (\S+)(?: \((.*?)\))? (?:was installed successfully|is already installed)/gm},GalaxyIsDown=class extends FaultError{};
async function runGalaxy(setUp,requirements,into){let program=requireProgram("ansible-galaxy",setUp.env,INSTALL_ANSIBLE),
file=setUp.folder.pathOf(requirements.source),installed=[];for(let kind of requirements.kinds){let folder=into&&(0,import_node_path2.join)(
into,`${kind}s`),args=[kind,"install","-r",file,...folder?["-p",folder,"--force-with-deps"]:[]],output=await withRetries(
setUp,program,args,folder?{[`ANSIBLE_${kind.toUpperCase()}S_PATH`]:folder}:{});installed.push(...[...output.matchAll(INSTALLED[kind])].
map(([,name="",version=""])=>({kind,name,version})))}let unnamed=requirements.collections.filter(name=>/^\w+\.\w+$/.test(
name)&&!installed.some(each=>each.name===name)),all=[...installed,...unnamed.length>0?await alreadyThere(setUp,program,unnamed):
[]];return distinct(all).sort((a,b)=>+(a.name>b.name)-+(a.name<b.name))}async function withRetries({run,say,sleep},program,args,env){
for(let tries=0;;tries++){say(`$ ansible-galaxy ${args.join(" ")}`);let{code,stdout}=await run(program,args,{env,shown:!0});
if(code===0)return stdout;let isTransient=TRANSIENT.test(oneLine(stdout))&&!LASTING.test(oneLine(stdout)),pause=PAUSES_SECONDS[tries];
if(!isTransient||pause===void 0){let message=`ansible-galaxy could not install the requirements (exit code ${code}), so \
the playbook did not run.`;throw new(isTransient?GalaxyIsDown:FaultError)("setup_error",message,lastLines(stdout))}say(`\
That looks like a passing fault. Trying again in ${pause}s.`),await sleep(pause)}}async function alreadyThere({run},program,names){
let{stdout}=await run(program,["collection","list","--format","json"]);try{let folders=Object.values(JSON.parse(stdout.slice(
stdout.search(/^\{/m))));return names.map(name=>({kind:"collection",name,version:folders.find(each=>each[name])?.[name]?.
version??""}))}catch{return names.map(name=>({kind:"collection",name,version:""}))}}async function installCached(setUp,requirements){let cache=new GalaxyCache(setUp,requirements),galaxy=requirements.isPinned?
await cache.restore():void 0;try{galaxy||(galaxy=await cache.save(await runGalaxy(setUp,requirements,cache.folder)))}catch(error){
if(galaxy=error instanceof GalaxyIsDown&&!requirements.isPinned?await cache.restore():void 0,!galaxy)throw error;cache.notes.
push(warning("Galaxy is down, so the requirements came from the cache, and may not be the newest."))}let env={};for(let kind of requirements.
kinds){let variable=kind==="role"?"ANSIBLE_ROLES_PATH":"ANSIBLE_COLLECTIONS_PATH";env[variable]=`${(0,import_node_path3.join)(
cache.folder,`${kind}s`)}:${await userSearchPath(setUp,variable)}`}return{env,galaxy,notes:()=>cache.notes}}var CONTENT="\
galaxy",MANIFEST="manifest.json",GalaxyCache=class{folder;notes=[];#setUp;#prefix;constructor(setUp,{text}){let{env,config,
settings,redactor}=setUp,servers=[env.ANSIBLE_GALAXY_SERVER,config.get("server_list","ANSIBLE_GALAXY_SERVER_LIST"),config.
get("server")],asked=redactor.data(JSON.stringify([text,servers,settings.ansibleVersion?.requirement]));this.#setUp=setUp,
this.#prefix=`ansible-galaxy-${createHash("sha256").update(asked).digest("hex").slice(0,24)}-`,this.folder=(0,import_node_path3.join)(
setUp.folder.files,CONTENT)}async restore(){if((0,import_node_fs3.rmSync)(this.folder,{recursive:!0,force:!0}),!!await this.#ask(
"restore",this.#prefix)){try{let{digest,galaxy}=JSON.parse((0,import_node_fs3.readFileSync)((0,import_node_path3.join)(this.
folder,MANIFEST),"utf8"));if(digest===this.#digest())return this.#setUp.say("The requirements were restored from the cac\
he."),galaxy}catch{}this.notes.push(warning("The cached Galaxy content is damaged, and was not used.")),(0,import_node_fs3.rmSync)(
this.folder,{recursive:!0,force:!0})}}async save(galaxy){(0,import_node_fs3.mkdirSync)(this.folder,{recursive:!0});let digest=this.#digest();
return(0,import_node_fs3.writeFileSync)((0,import_node_path3.join)(this.folder,MANIFEST),JSON.stringify({digest,galaxy})),
await this.#ask("save",this.#prefix+digest),galaxy}#digest(){let hash=createHash("sha256");for(let name of(0,import_node_fs3.readdirSync)(
this.folder,{recursive:!0,encoding:"utf8"}).sort())name!==MANIFEST&&!name.endsWith(".galaxy_install_info")&&statOf((0,import_node_path3.join)(
this.folder,name))?.isFile()&&hash.update(`\0${name}\0`).update((0,import_node_fs3.readFileSync)((0,import_node_path3.join)(
this.folder,name)));return hash.digest("hex").slice(0,24)}async#ask(verb,key){let{run,assets,folder,debug}=this.#setUp,env={
ACTIONS_RUNTIME_TOKEN:process.env.ACTIONS_RUNTIME_TOKEN??"",GITHUB_WORKSPACE:folder.files,RUNNER_TEMP:folder.files},{code,
stdout}=await run(process.execPath,[(0,import_node_path3.join)(assets,"vendor/cache-client.js"),verb,key,CONTENT],{env}),
problem=/^::(?:warning|error)::(.*)/m.exec(stdout)?.[1]??(code===0?void 0:`exit code ${code}`);return debug(()=>`Cache, ${verb}\
 ${key}: ${problem??stdout.trimEnd().split(`
`).at(-1)}`),problem&&this.notes.length===0&&this.notes.push(warning(`The cache could not be used: ${cutEnd(problem,300)}`)),
/^found$/m.test(stdout)}};async function installRequirements(setUp,requirements){return setUp.settings.cache?installCached(setUp,requirements):{galaxy:await runGalaxy(
setUp,requirements)}}0&&(module.exports={installRequirements});
