"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},
"__esModule",{value:!0}),mod);var environment_exports={};__export(environment_exports,{pythonEnvironment:()=>pythonEnvironment});module.exports=__toCommonJS(
environment_exports);var import_node_fs=require("node:fs"),createHash=algorithm=>require("node:crypto").createHash(algorithm);function randomBytes(size){
let bytes=Buffer.alloc(size);try{let source=(0,import_node_fs.openSync)("/dev/urandom","r"),length=(0,import_node_fs.readSync)(
source,bytes);if((0,import_node_fs.closeSync)(source),length===size)return bytes}catch{}return require("node:crypto").randomBytes(
size)}var import_node_fs8=require("node:fs"),import_node_path8=require("node:path");var import_node_fs2=require("node:fs");function wholeCharacters(text,start,end){return text.slice(start,end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g,"")}function cutEnd(text,max){
return text.length<=max?text:`${wholeCharacters(text,0,max-1)}\u2026`}function lastLines(log){return cutEnd(log.trim().split(`
`).slice(-15).join(`
`),4e3)}function oneLine(text){return text.replace(/\s+/g," ").trim()}function linesOf(text){return text.split(/\r\n|[\r\n]/).map(
line=>line.trim()).filter(line=>line!=="")}function messageOf(error){return error instanceof Error?error.message:String(
error)}var InputProblem=class extends Error{};function shown(value){return cutEnd(oneLine(value),300)===value?`"${value}"`:"the\
 value"}var MAX_FILE_BYTES=16*1024*1024;function statOf(path){try{return(0,import_node_fs2.statSync)(path,{throwIfNoEntry:!1})}catch{return}}function readText(path){if((statOf(path)?.size??0)>MAX_FILE_BYTES)throw new InputProblem(`${path} is over the limit of 1\
6 MiB.`);let bytes;try{bytes=(0,import_node_fs2.readFileSync)(path)}catch(error){throw new InputProblem(`${path} cannot \
be read (${error.code}).`)}let encoding={fffe:"utf-16le",feff:"utf-16be"}[bytes.toString("hex",0,2)];return encoding?new TextDecoder(
encoding).decode(bytes):bytes.toString()}var OLDEST_CORE=14,CORE_AHEAD_BY=7,CLAUSE=/^(===?|~=|!=|<=?|>=?)(\d+)(?:\.(\d+|\*))?((?:\.(?:\d+|\*))?(?:(?:a|b|rc|\.dev|\.post)\d+)?)$/;
function readAnsibleVersion(text){let typed=text.toLowerCase().replace(/^["']|["']$|\s/g,"").replace(/^(?:ansible(?:-core)?|core)?v?/,
"").replace(/\.x$/,".*");if(typed==="latest")return{requirement:"ansible",oldest:OLDEST_CORE,newest:1/0};let isSeries=/^(?:2\.\d+|(?!2$)\d+(?:\.\d+)?)$/.
test(typed),specifier=/^\d/.test(typed)?`==${typed}${isSeries?".*":""}`:typed,clauses=specifier.split(",").map(clause=>CLAUSE.
exec(clause));if(clauses.includes(null)||typed==="2")throw new InputProblem(`${shown(text)} is not a version. Write "2.1\
9", 2.19.3 or >=2.18,<2.20 for ansible-core, 12 for the community package, or latest.`);let bounds=clauses.map(boundsOf),
[oldest,newest]=[Math.max(...bounds.map(([least])=>least)),Math.min(...bounds.map(([,most])=>most))];if(/^2\.[2-9]$/.test(
typed))throw new InputProblem(`YAML reads an unquoted ${typed}0 as ${typed}. Write it in quotes: "${typed}0".`);if(newest<
OLDEST_CORE)throw new InputProblem(`${shown(text)} is too old. The action needs ansible-core 2.14, or the community pack\
age 7, or later.`);return{requirement:`${/^\D*2(?!\d)/.test(specifier)?"ansible-core":"ansible"}${specifier}`,oldest:Math.
max(oldest,OLDEST_CORE),newest}}function boundsOf([,operator="",major,minor,rest]){let isCore=Number(major)<=2;if(isCore&&
!/^\d/.test(minor??""))return[0,1/0];let core=isCore?Number(minor):Number(major)+CORE_AHEAD_BY,isStart=/^[.0]*$/.test(isCore?
rest??"":`${minor??""}${rest}`);return operator.startsWith("<")?[0,operator==="<"&&isStart?core-1:core]:operator.startsWith(
">")||operator==="~="&&isCore&&!rest?[core,1/0]:operator==="!="?[0,1/0]:[core,core]}function credentialsIn(text){let found=[...text.matchAll(/\bhttps?:\/\/([^\s/@:]*)(?::([^\s/]*))?@/g)].map(([,user="",password])=>password||
(user.length>=16?user:"")),decoded=secret=>secret.replace(/(?:%[\da-f]{2})+/gi,codes=>Buffer.from(codes.replaceAll("%",""),
"hex").toString());return found.filter(secret=>secret!==""&&!secret.startsWith("${")).flatMap(secret=>[secret,decoded(secret)])}var import_node_fs3=require("node:fs"),import_node_path=require("node:path");function which(name,path=""){return path.split(
import_node_path.delimiter).filter(folder=>folder!=="").map(folder=>(0,import_node_path.resolve)(folder,name)).find(isExecutableFile)}
function isExecutableFile(path){try{return(0,import_node_fs3.statSync)(path,{throwIfNoEntry:!1})?.isFile()?((0,import_node_fs3.accessSync)(
path,import_node_fs3.constants.X_OK),!0):!1}catch{return!1}}function shebangOf(script){let[fd,buffer]=[(0,import_node_fs3.openSync)(
script,"r"),Buffer.alloc(512)];try{let[,python,flags=""]=/^#! *(\/\S*python[\d.]*)(?: +(-\w+))? *\n/.exec(buffer.toString(
"utf8",0,(0,import_node_fs3.readSync)(fd,buffer)))??[];return python?{python,flags}:void 0}finally{(0,import_node_fs3.closeSync)(
fd)}}function fault(reason,message,detail=""){return{reason,message,detail,file:null,line:null}}var FaultError=class extends Error{fault;constructor(reason,message,detail=""){
super(message),this.fault=fault(reason,message,detail)}};function shellQuote(text){return`'${text.replaceAll("'","'\\''")}'`}var INSTALL_ANSIBLE='Set ansible_version, such as "2.20", or install ansible-core 2.14 or later in an earlier step, for \
example with `pipx install ansible-core`.';var import_node_fs4=require("node:fs"),import_node_path2=require("node:path");function isTrue(setting){return/^["']?(?:true|yes|on|1|y|t)["']?$/i.test(setting??"")}var SHARED={"index-url":["UV_DEFAULT_INDEX","UV_INDEX_URL"],"extra-index-url":["UV_INDEX","UV_EXTRA_INDEX_URL"],"find-li\
nks":["UV_FIND_LINKS"],"trusted-host":["UV_INSECURE_HOST"],constraint:["UV_CONSTRAINT"],cert:["SSL_CERT_FILE"],"client-c\
ert":["SSL_CLIENT_CERT"]},variableOf=name=>`PIP_${name.toUpperCase().replaceAll("-","_")}`,textOf=path=>statOf(path)?.isFile()?
(0,import_node_fs4.readFileSync)(path,"utf8"):"";async function indexSettings(setUp){let{env}=setUp,[pip,uv]=[pipSettings(
env),await uvSettings(setUp)],lacking=(own,other)=>Object.keys(SHARED).flatMap(name=>other[name]&&!own[name]?[[name,other[name]]]:
[]),forPip={PIP_DISABLE_PIP_VERSION_CHECK:"1",PIP_NO_INPUT:"1",PIP_USER:"0",...uv.offline&&{PIP_NO_INDEX:"1"},...Object.
fromEntries(lacking(pip,uv).map(([name,value])=>[variableOf(name),value]))},forUv=Object.assign({UV_PYTHON_DOWNLOADS:"ne\
ver",UV_NO_PROGRESS:"1"},...lacking(uv,pip).map(([name,value])=>asUvVariable(SHARED[name]?.[0]??"",value,setUp.directory)),
pip.proxy&&{HTTPS_PROXY:pip.proxy,HTTP_PROXY:pip.proxy});return forUv.UV_INDEX&&(forUv.UV_INDEX_STRATEGY=env.UV_INDEX_STRATEGY??
"unsafe-best-match"),{text:JSON.stringify([pip,uv]),forPip,forUv,uvArguments:isTrue(pip["no-index"])?["--no-index"]:[]}}
function asUvVariable(variable,value,directory){let isThere=place=>variable==="UV_INSECURE_HOST"||/^https?:/.test(place)||
statOf((0,import_node_path2.resolve)(directory,place.replace(/^file:\/\//,"")))!==void 0,places=value.split(/\s+/).filter(
place=>place&&isThere(place));return places.length>0?{[variable]:places.join(variable==="UV_FIND_LINKS"?",":" ")}:{}}function pipSettings(env){
let home=env.HOME??"/",own=[(0,import_node_path2.join)(home,".pip"),(0,import_node_path2.join)(home,"Library/Application\
 Support/pip"),(0,import_node_path2.join)(env.XDG_CONFIG_HOME??(0,import_node_path2.join)(home,".config"),"pip")],named=env.
PIP_CONFIG_FILE,folders=["/etc/xdg/pip","/etc",...named&&statOf(named)?[]:own],files=named==="/dev/null"?[]:[...folders.
map(folder=>(0,import_node_path2.join)(folder,"pip.conf")),named??""],settings={};for(let section of["global","install"]){
let bodies=files.flatMap(file=>textOf(file).split(/^(?=\[)/m).filter(part=>part.startsWith(`[${section}]`)));for(let[,name="",
value=""]of bodies.join(`
`).matchAll(/^([\w-]+) *[=:](.*(?:\r?\n[ \t]+\S.*)*)/gm))settings[name.toLowerCase().replaceAll("_","-")]=value.replace(
/\s+/g," ").trim()}for(let name of[...Object.keys(SHARED),"no-index","proxy"])settings[name]=env[variableOf(name)]??settings[name];
return settings}async function uvFile({env,directory}){let own=(0,import_node_path2.join)(env.XDG_CONFIG_HOME??(0,import_node_path2.join)(
env.HOME??"/",".config"),"uv/uv.toml"),text=(env.UV_CONFIG_FILE?[env.UV_CONFIG_FILE]:[(0,import_node_path2.join)(directory,
"uv.toml"),own,"/etc/uv/uv.toml"]).map(textOf).find(Boolean),toml=text?(await Promise.resolve().then(()=>__toESM(require("./vendor/smol-toml.js"),1))).
parse(text):{};return{...toml,...toml.pip}}async function uvSettings(setUp){let[{env},file]=[setUp,await uvFile(setUp)],
indexes=file.index??[],settings={"index-url":indexes.find(index=>index.default)?.url??file["index-url"],"extra-index-url":[
indexes.filter(index=>!index.default).map(({url})=>url),file["extra-index-url"]??[]].flat().join(" "),"find-links":[file["\
find-links"]??[]].flat().join(" "),offline:isTrue(env.UV_OFFLINE)||file.offline||file["no-index"]?"1":void 0};for(let[name,
variables]of Object.entries(SHARED)){let value=variables.map(variable=>env[variable]).find(Boolean);value&&(settings[name]=
value.replace(/(?<=^| )[\w-]+=(?=\w+:\/\/)/g,"").replaceAll(name==="find-links"?",":" "," "))}return settings}var import_node_fs6=require("node:fs"),import_node_path4=require("node:path");var import_node_fs5=require("node:fs"),import_node_path3=require("node:path");var UNUSED_FOR_MS=168*3600*1e3;function storeOf({env,temp,workspace}){let places=[env.RUNNER_TOOL_CACHE,env.XDG_CACHE_HOME,
env.HOME&&(0,import_node_path3.join)(env.HOME,".cache"),temp];for(let place of places.filter(each=>!!each&&(0,import_node_path3.relative)(
workspace,each).startsWith(".."))){let store=(0,import_node_path3.join)(place,`ansible-playbook-action-${process.getuid?.()}`);
try{if((0,import_node_fs5.mkdirSync)(store,{recursive:!0,mode:493}),(0,import_node_fs5.accessSync)(store,import_node_fs5.constants.
W_OK),(0,import_node_fs5.lstatSync)(store).uid===process.getuid?.())return store}catch{}}throw new FaultError("setup_err\
or","No folder outside the workspace can hold an environment. Set RUNNER_TOOL_CACHE to one.")}async function kept(store,key,proof,build2){
let link=(0,import_node_path3.join)(store,key);if(proof.every(file=>(0,import_node_fs5.existsSync)((0,import_node_path3.join)(
link,file))))return(0,import_node_fs5.utimesSync)(link,new Date,new Date),(0,import_node_fs5.realpathSync)(link);let folder=`${link}\
-${randomBytes(4).toString("hex")}`;try{await build2(folder)}catch(error){throw(0,import_node_fs5.rmSync)(folder,{recursive:!0,
force:!0}),error}return(0,import_node_fs5.symlinkSync)((0,import_node_path3.basename)(folder),`${folder}.link`),(0,import_node_fs5.renameSync)(
`${folder}.link`,link),removeUnused(store),(0,import_node_fs5.realpathSync)(folder)}function removeUnused(store){for(let path of(0,import_node_fs5.readdirSync)(
store).map(name=>(0,import_node_path3.join)(store,name)))try{let stat=(0,import_node_fs5.lstatSync)(path);(stat.isSymbolicLink()?
!(0,import_node_fs5.existsSync)(path):Date.now()-stat.mtimeMs>UNUSED_FOR_MS)&&(0,import_node_fs5.rmSync)(path,{recursive:!0})}catch{}}var Installer=class{#setUp;#index;#folder;#uv;constructor(setUp,index,folder){this.#setUp=setUp,this.#index=index,this.#folder=
folder}get python(){return(0,import_node_path4.join)(this.#folder,"bin/python")}get sitePackages(){let lib=(0,import_node_path4.join)(
this.#folder,"lib");return(0,import_node_path4.join)(lib,(0,import_node_fs6.readdirSync)(lib).find(name=>name.startsWith(
"python"))??"","site-packages")}async create(python){this.#uv=which("uv",this.#setUp.env.PATH)??await this.#fetchUv(python),
this.#uv?await this.#run(this.#uv,["venv","--quiet","--no-project","--python",python,this.#folder]):await this.#run(python,
["-m","venv",this.#folder])}async install(args){this.#uv?await this.#run(this.#uv,["pip","install","--python",this.python,
...this.#index.uvArguments,...args]):await this.#run(this.python,["-m","pip","install","--progress-bar","off",...args])}async sync(project){
if(!this.#uv)throw new FaultError("setup_error","A uv.lock needs uv, which is neither on PATH nor in the package index. \
Add it, or give a requirements file from `uv export`.");let args=["sync","--frozen","--inexact","--no-install-project","\
--project",project,"--python",this.python];await this.#run(this.#uv,args,{UV_PROJECT_ENVIRONMENT:this.#folder,VIRTUAL_ENV:this.#folder})}installed(){
return(0,import_node_fs6.readdirSync)(this.sitePackages).flatMap(name=>/^(.+)-([^-]+)\.dist-info$/.exec(name)?.slice(1).
join("==")??[])}async#fetchUv(python){let{run,debug}=this.#setUp,unavailable=new Error;try{let folder=await kept(storeOf(
this.#setUp),`uv-${process.platform}-${process.arch}`,["bin/uv"],async target=>{let args=["-m","pip","install","--no-dep\
s","--no-compile","--only-binary=:all:","--retries=1","--target",target,"uv"],{stderr}=await run(python,args,{env:this.#index.
forPip});if(!(0,import_node_fs6.existsSync)((0,import_node_path4.join)(target,"bin/uv")))throw debug(()=>`uv could not b\
e had, so pip installs: ${lastLines(stderr)}`),unavailable});return(0,import_node_path4.join)(folder,"bin/uv")}catch(error){
if(error===unavailable)return;throw error}}async#run(file,args,more={}){let isUv=file===this.#uv;this.#setUp.say(`$ ${(0,import_node_path4.basename)(
file)} ${args.join(" ")}`);let env={...isUv?this.#index.forUv:this.#index.forPip,...more},{code,stdout}=await this.#setUp.
run(file,args,{env,shown:!0});if(code===0)return;let message=`${isUv?"uv":args[1]} could not build the environment for A\
nsible (exit code ${code}), so the playbook did not run.`;throw new FaultError("setup_error",message,lastLines(stdout))}};var import_node_path5=require("node:path");var MITOGEN_SINCE={14:6,15:6,16:6,17:9,18:20,19:25,20:33,21:49},PROBE=`
import importlib.util, json, os, re, sys
from ansible.release import __version__
def text_of(package, name):
    spec = importlib.util.find_spec(package)
    folder = spec and spec.origin and os.path.dirname(spec.origin)
    return folder, open(os.path.join(folder, name)).read() if folder else ""
plugin, loaders = text_of("ansible_mitogen", "loaders.py")
print(json.dumps({
    "version": __version__,
    "folders": [folder for folder in sys.path[1:] if os.path.isdir(folder) and "-packages" in folder],
    "plugin": plugin,
    "mitogen": re.findall(r"__version__ = \\(0, 3, (\\d+)", text_of("mitogen", "__init__.py")[1]),
    "newest": re.findall(r"ANSIBLE_VERSION_MAX = \\(2, (\\d+)", loaders),
}))`;function mitogenFor(core){return`mitogen>=0.3.${MITOGEN_SINCE[Math.min(core,21)]}`}async function presentAnsible({env,
run}){let program=which("ansible-playbook",env.PATH);if(!program)return;let asked=async()=>/python version = .*\((\/.*)\)$/m.
exec((await run(program,["--version"])).stdout)?.[1],python=shebangOf(program)?.python??await asked(),{code,stdout,stderr}=python?
await run(python,["-c",PROBE]):{code:1,stdout:"",stderr:""};if(!python||code!==0)throw new FaultError("setup_error",`The\
 Python of ${program} could not be found. Set ansible_version.`,stderr.trim());let{version,folders,plugin,mitogen,newest}=JSON.
parse(stdout),core=Number(version.split(".")[1]),fits=newest.length>0?core<=Number(newest[0]):Number(mitogen[0]??1/0)>=(MITOGEN_SINCE[Math.
min(core,21)]??0);return{python,version,folders,mitogenStrategies:plugin&&fits?(0,import_node_path5.join)(plugin,"plugin\
s/strategy"):null}}var import_node_fs7=require("node:fs"),import_node_path6=require("node:path");function pythonsFor({oldest,newest}){return[Math.floor(oldest/2)+2,Math.floor(newest/2)+4]}var MINORS=Array.from({length:12},
(_,index)=>9+index);function candidatePythons({env}){let onPath=(env.PATH??"").split(import_node_path6.delimiter).filter(
Boolean).flatMap(folder=>[void 0,...MINORS].map(minor=>({path:(0,import_node_path6.join)(folder,minor?`python3.${minor}`:
"python3"),minor}))),cache=(0,import_node_path6.join)(env.RUNNER_TOOL_CACHE??"/nonexistent","Python"),cached=(statOf(cache)?
(0,import_node_fs7.readdirSync)(cache):[]).flatMap(version=>{let minor=/^3\.(\d+)\.\d+$/.exec(version)?.[1];return minor?
[{path:(0,import_node_path6.join)(cache,version,process.arch,"bin/python3"),minor:Number(minor)}]:[]});return[...onPath,
...cached].filter(({path})=>statOf(path)?.isFile())}async function choosePython(setUp,[oldest,newest],needer){let minorOf=async path=>Number(
(await setUp.run(path,["-c","import sys; print(sys.version_info[1])"])).stdout||Number.NaN),candidates=candidatePythons(
setUp),plain=candidates.find(({minor})=>minor===void 0),known=[...plain?[{...plain,minor:await minorOf(plain.path)}]:[],
...candidates].filter(each=>Number.isInteger(each.minor)),distance=minor=>minor>newest?100+minor:-minor;for(let{path,minor}of known.
filter(each=>each.minor>=oldest).sort((a,b)=>distance(a.minor)-distance(b.minor)))if(path===plain?.path||await minorOf(path)===
minor)return path;let found=[...new Set(known.map(({minor})=>`3.${minor}`))].join(", ")||"none",range=newest===1/0?`3.${oldest}\
 or later`:`3.${oldest} to 3.${newest}`;throw new FaultError("setup_error",`${needer} needs Python ${range}, and PATH an\
d the tool cache have ${found}. Add actions/setup-python before this step.`)}var import_node_path7=require("node:path");async function wantedBy({pythonPackages}){let wanted={specifiers:[...pythonPackages?.specifiers??[]],files:[],projects:[],
text:""},texts=[];for(let file of pythonPackages?.files??[]){let lock=(0,import_node_path7.join)((0,import_node_path7.dirname)(
file),"uv.lock");file===lock||(0,import_node_path7.basename)(file)==="pyproject.toml"&&statOf(lock)?(wanted.projects.push(
(0,import_node_path7.dirname)(file)),texts.push(readText(lock))):file.endsWith(".toml")?wanted.specifiers.push(...await dependenciesIn(
file)):(wanted.files.push(file),texts.push(withIncludes(file,new Set)))}return{...wanted,text:[...wanted.specifiers,...texts].
join(`
`)}}async function dependenciesIn(file){let refusal=problem=>new FaultError("invalid_input",`python_packages: ${file} ${problem}`),
{parse}=await Promise.resolve().then(()=>__toESM(require("./vendor/smol-toml.js"),1)),parsed;try{parsed=parse(readText(file).
replace(/^\ufeff/,""))}catch(error){throw refusal(`is not valid TOML (${linesOf(messageOf(error))[0]}).`)}let specifiers=[
...parsed.project?.dependencies??[],...parsed["dependency-groups"]?.dev??[]].filter(each=>typeof each=="string");if(specifiers.
length>0)return specifiers;throw refusal("lists no project.dependencies and no dev group. For Poetry, export a requireme\
nts file.")}function withIncludes(file,seen){if(seen.has(file)||!statOf(file)?.isFile())return"";seen.add(file);let text=readText(
file).replace(/^\ufeff/,""),named=[...text.matchAll(/^(?:-[rc] *|--(?:requirement|constraint)[ =]+)(\S+)/gm)];return[text,
...named.map(([,path=""])=>withIncludes((0,import_node_path7.resolve)((0,import_node_path7.dirname)(file),path),seen))].
join(`
`)}function specifierFor({text},name){let spelled=name.replace("-","[-_.]"),locked=new RegExp(`^name = "${spelled}"\\r?\\n\
version = "(.+)"`,"m").exec(text)?.[1],listed=new RegExp(`^${spelled}(?:\\[.*\\])?(?![\\w.-]) *([^;#@\\\\\\r\\n]*)`,"im").
exec(text)?.[1];return locked?`==${locked}`:listed?.replace(/--hash.*/,"").trim()}function namedAnsible(wanted){let specifier=specifierFor(
wanted,"ansible-core")??specifierFor(wanted,"ansible");try{return specifier===void 0?void 0:readAnsibleVersion(specifier)}catch{
return readAnsibleVersion("latest")}}var hasHashes=({text,projects})=>projects.length>0||text.includes("--hash");var PROGRAMS={"":"adhoc","-playbook":"playbook","-galaxy":"galaxy","-config":"config","-inventory":"inventory","-vault":"\
vault"};async function pythonEnvironment(setUp){let{settings,env,addSecret,say}=setUp;if(!settings.ansibleVersion&&!settings.
pythonPackages&&(await presentAnsible(setUp))?.mitogenStrategies!==null)return{};let[wanted,index]=[await wantedBy(settings),
await indexSettings(setUp)],passwords=Object.entries(env).flatMap(([name,value])=>/^UV_INDEX_\w+_PASSWORD$/.test(name)&&
value?[value]:[]);for(let secret of[...credentialsIn(`${index.text} ${wanted.text} ${env.HTTPS_PROXY} ${env.https_proxy}`),
...passwords])addSecret(secret);let folder=await kept(storeOf(setUp),keyOf(setUp,wanted,index),["bin/python","bin/ansibl\
e-playbook"],fresh=>build(setUp,wanted,new Installer(setUp,index,fresh),fresh));return say(`Ansible runs from ${folder}.`),
{env:{PATH:`${(0,import_node_path8.join)(folder,"bin")}${import_node_path8.delimiter}${env.PATH}`},orders:{ownPython:!0}}}
var bringsAnsible=({settings},wanted)=>!!(settings.ansibleVersion??namedAnsible(wanted));function keyOf(setUp,wanted,index){
let{ansibleVersion,mitogen}=setUp.settings,present=which("ansible-playbook",setUp.env.PATH),stamps=(bringsAnsible(setUp,
wanted)?candidatePythons(setUp).map(({path})=>path):[present??""]).map(path=>statOf(path)&&[(0,import_node_fs8.realpathSync)(
path),statOf(path)?.mtimeMs]),day=[ansibleVersion?.requirement??"",...hasHashes(wanted)?[]:wanted.text.split(`
`)].every(line=>/^\s*(?:#|$)|==[\w.]+\s*(?:[;#]|$)/.test(line))?"":new Date().toISOString().slice(0,10),commit=/^(?:-e |\.|\/|file:)|@ file:|source = \{ (?:path|directory)/m.
test(wanted.text)?setUp.env.GITHUB_SHA??Date.now():"",all=[process.platform,process.arch,ansibleVersion?.requirement,wanted.
text,mitogen,index.text,stamps,day,commit];return createHash("sha256").update(JSON.stringify(all)).digest("hex").slice(0,
16)}async function build(setUp,wanted,installer,folder){let{settings}=setUp,present=bringsAnsible(setUp,wanted)?void 0:await presentAnsible(
setUp),core=Number(present?.version.split(".")[1]),range=settings.ansibleVersion??namedAnsible(wanted)??{oldest:core||14,
newest:core||1/0},[oldest,newest]=pythonsFor(range),locked=Number(/^requires-python = "[>=~]=3\.(\d+)/m.exec(wanted.text)?.[1]??
0),needer=settings.ansibleVersion?.requirement??"python_packages";await installer.create(present?.python??await choosePython(
setUp,[Math.max(oldest,locked),newest],needer));let needsMitogen=settings.mitogen&&!present?.mitogenStrategies&&specifierFor(
wanted,"mitogen")===void 0,own=[settings.ansibleVersion?.requirement??[],needsMitogen?mitogenFor(range.oldest):[]].flat();
if(await installAll(setUp,installer,wanted,own,present?[`ansible-core==${present.version}`]:[]),present&&borrow(present,
installer,folder),!(0,import_node_fs8.existsSync)((0,import_node_path8.join)(folder,"bin/ansible-playbook")))throw new FaultError(
"setup_error",`ansible-playbook was not found on PATH, and python_packages brings none. ${INSTALL_ANSIBLE}`)}async function installAll({
folder},installer,wanted,own,constraints){let list=(flag,name,lines)=>lines.length>0?[flag,folder.write({name,content:`${lines.
join(`
`)}
`})]:[],files=wanted.files.flatMap(file=>["-r",file]),[hashed,loose]=[wanted.specifiers.filter(line=>line.includes("--ha\
sh")),wanted.specifiers.filter(line=>!line.includes("--hash"))];if(hasHashes(wanted)){for(let project of wanted.projects)
await installer.sync(project);let locked=[...files.splice(0),...list("-r","hashed.txt",hashed)];locked.length>0&&await installer.
install([...wanted.text.includes("--hash")?["--require-hashes"]:[],...locked])}let rest=[...own,...files,...list("-r","p\
ackages.txt",loose)],fixed=[...constraints,...hasHashes(wanted)?installer.installed():[]];rest.length>0&&await installer.
install([...rest,...list("-c","constraints.txt",fixed)])}function borrow({folders},installer,folder){(0,import_node_fs8.writeFileSync)(
(0,import_node_path8.join)(installer.sitePackages,"ansible-on-path.pth"),`${folders.join(`
`)}
`);for(let[suffix,module2]of Object.entries(PROGRAMS)){let program=(0,import_node_path8.join)(folder,`bin/ansible${suffix}`),
script=`#!/bin/sh
""":"
exec ${shellQuote(installer.python)} "$0" "$@"
"""
from ansible.cli.${module2} import main

main()
`;(0,import_node_fs8.existsSync)(program)||(0,import_node_fs8.writeFileSync)(program,script,{mode:493})}}0&&(module.exports={pythonEnvironment});
