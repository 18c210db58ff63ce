"use strict";var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var mitogen_exports={};__export(mitogen_exports,{mitogenStrategy:()=>mitogenStrategy});module.exports=__toCommonJS(mitogen_exports);function fault(reason,message,detail=""){return{reason,message,detail,file:null,line:null}}var FaultError=class extends Error{fault;constructor(reason,message,detail=""){
super(message),this.fault=fault(reason,message,detail)}};var import_node_fs=require("node:fs"),import_node_path=require("node:path");function which(name,path=""){return path.split(
import_node_path.delimiter).filter(folder=>folder!=="").map(folder=>(0,import_node_path.resolve)(folder,name)).find(isExecutableFile)}
function isExecutableFile(path){try{return(0,import_node_fs.statSync)(path,{throwIfNoEntry:!1})?.isFile()?((0,import_node_fs.accessSync)(
path,import_node_fs.constants.X_OK),!0):!1}catch{return!1}}function shebangOf(script){let[fd,buffer]=[(0,import_node_fs.openSync)(
script,"r"),Buffer.alloc(512)];try{let[,python,flags=""]=/^#! *(\/\S*python[\d.]*)(?: +(-\w+))? *\n/.exec(buffer.toString(
"utf8",0,(0,import_node_fs.readSync)(fd,buffer)))??[];return python?{python,flags}:void 0}finally{(0,import_node_fs.closeSync)(
fd)}}var INSTALL_ANSIBLE='Set ansible_version, such as "2.20", or install ansible-core 2.14 or later in an earlier step, for \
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
e-config could not read the configuration. Check ansible.cfg.",stderr.trim())}var import_node_path2=require("node:path");var MITOGEN_SINCE={14:6,15:6,16:6,17:9,18:20,19:25,20:33,21:49},PROBE=`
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
}))`;async function presentAnsible({env,run}){let program=which("ansible-playbook",env.PATH);if(!program)return;let asked=async()=>/python version = .*\((\/.*)\)$/m.
exec((await run(program,["--version"])).stdout)?.[1],python=shebangOf(program)?.python??await asked(),{code,stdout,stderr}=python?
await run(python,["-c",PROBE]):{code:1,stdout:"",stderr:""};if(!python||code!==0)throw new FaultError("setup_error",`The\
 Python of ${program} could not be found. Set ansible_version.`,stderr.trim());let{version,folders,plugin,mitogen,newest}=JSON.
parse(stdout),core=Number(version.split(".")[1]),fits=newest.length>0?core<=Number(newest[0]):Number(mitogen[0]??1/0)>=(MITOGEN_SINCE[Math.
min(core,21)]??0);return{python,version,folders,mitogenStrategies:plugin&&fits?(0,import_node_path2.join)(plugin,"plugin\
s/strategy"):null}}async function mitogenStrategy(setUp){let{mitogenStrategies,version}=await presentAnsible(setUp)??{};if(!mitogenStrategies)
throw new FaultError("setup_error",`No Mitogen was found that fits ansible-core ${version}. Name one in python_packages,\
 or turn mitogen off.`);let own=setUp.config.get("strategy","ANSIBLE_STRATEGY");return setUp.say(`mitogen: strategy ${own?
"is left as you set it":"= mitogen_linear"}`),{env:{ANSIBLE_STRATEGY_PLUGINS:`${await userSearchPath(setUp,"ANSIBLE_STRA\
TEGY_PLUGINS")}:${mitogenStrategies}`,...!own&&{ANSIBLE_STRATEGY:"mitogen_linear"}}}}0&&(module.exports={mitogenStrategy});
