"use strict";var __defProp=Object.defineProperty;var __getOwnPropNames=Object.getOwnPropertyNames;var __esm=(fn,res,err)=>function(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){
throw err=[e],e}};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})};function removeFolders(paths){let isOurs=new RegExp(`^${FOLDER_PREFIX}[0-9a-f]{12}$`);for(let path of paths.filter(each=>isOurs.
test((0,import_node_path.basename)(each)))){let list=(0,import_node_path.join)(path,LINK_LIST),links=(0,import_node_fs.existsSync)(
list)?(0,import_node_fs.readFileSync)(list,"utf8").split("\0").filter(Boolean):[];removeTree(path);for(let link of links)
(0,import_node_fs.lstatSync)(link,{throwIfNoEntry:!1})?.isSymbolicLink()&&(0,import_node_fs.unlinkSync)(link)}}function removeTree(path){
for(let name of entriesOf(path))removeTree((0,import_node_path.join)(path,name));(0,import_node_fs.rmSync)(path,{recursive:!0,
force:!0,maxRetries:3})}function entriesOf(path){try{return(0,import_node_fs.lstatSync)(path).isDirectory()?(0,import_node_fs.readdirSync)(
path):[]}catch{return[]}}var import_node_fs,import_node_path,FOLDER_PREFIX,LINK_LIST,init_remove_folders=__esm({"src/sec\
rets/remove-folders.ts"(){"use strict";import_node_fs=require("node:fs"),import_node_path=require("node:path"),FOLDER_PREFIX=
"play-",LINK_LIST="links"}});function listProcesses(){return(process.platform==="linux"?procRows():psRows()).filter(([,state])=>state!==void 0&&!state.
startsWith("Z")).map(([pid,,parent,group])=>({pid:Number(pid),parent:Number(parent),group:Number(group)}))}function findTagged(tag,asRoot){
if(process.platform!=="linux")return((0,import_node_child_process.spawnSync)("ps",["-AEww","-o","pid=,command="],SCAN).stdout?.
split(`
`)??[]).filter(line=>line.includes(tag)).map(line=>Number.parseInt(line,10));if(!asRoot)return procIds().filter(pid=>readProc(
pid,"environ").includes(tag));let files=procIds().map(pid=>`/proc/${pid}/environ`);return(((0,import_node_child_process.spawnSync)(
"sudo",["-n","grep","-lsaF",tag,...files],SCAN).stdout??"").match(/\d+/g)??[]).map(Number)}function identityOf(pid){let stat=readProc(
pid,"stat"),[state,...rest]=stat.slice(stat.lastIndexOf(")")+2).split(" "),startTime=rest[18];return state==="Z"||!startTime?
"":`${pid} ${startTime}`}function procIds(){return(0,import_node_fs2.readdirSync)("/proc").map(Number).filter(Number.isInteger)}
function readProc(pid,file){try{return(0,import_node_fs2.readFileSync)(`/proc/${pid}/${file}`,"latin1")}catch{return""}}
function procRows(){return procIds().flatMap(pid=>{let stat=readProc(pid,"stat");return stat?[[String(pid),...stat.slice(
stat.lastIndexOf(")")+2).split(" ",3)]]:[]})}function psRows(){let ps=(0,import_node_child_process.spawnSync)("ps",["-A",
"-o","pid=,state=,ppid=,pgid="],SCAN);return(ps.stdout??"").split(`
`).map(line=>line.trim().split(/\s+/)).filter(([pid])=>Number(pid)!==ps.pid)}var import_node_child_process,import_node_fs2,
SCAN,init_process_table=__esm({"src/process/process-table.ts"(){"use strict";import_node_child_process=require("node:child_process"),
import_node_fs2=require("node:fs"),SCAN={encoding:"latin1",timeout:1e3,maxBuffer:64*1024*1024}}});async function stopDescendants(target){let began=performance.now(),family=new Family(target);for(let{signal,untilMs}of STAGES){
let signalled=new Set;do{let living=family.living();if(living.length===0)return[];let fresh=living.filter(pid=>!signalled.
has(pid));send(signal,fresh);for(let pid of fresh)signalled.add(pid);await(0,import_promises.setTimeout)(RESCAN_MS)}while(performance.
now()-began<untilMs)}return family.living()}function send(signal,pids){let refused=pids.filter(pid=>{try{return process.
kill(pid,signal),!1}catch(error){return error.code==="EPERM"}});if(refused.length===0)return;let kill=["sh","-c",`kill -\
s ${signal.slice(3)} ${refused.join(" ")}`];(0,import_node_child_process2.spawnSync)("sudo",["-n",...kill],{stdio:"ignor\
e",timeout:1e3})}var import_node_child_process2,import_promises,STAGES,RESCAN_MS,TAG_VARIABLE,Family,init_stop=__esm({"s\
rc/process/stop.ts"(){"use strict";import_node_child_process2=require("node:child_process"),import_promises=require("node:timers/promises");
init_process_table();STAGES=[{signal:"SIGINT",untilMs:1500},{signal:"SIGTERM",untilMs:3e3},{signal:"SIGKILL",untilMs:4500}],
RESCAN_MS=50,TAG_VARIABLE="PLAYBOOK_ACTION_STEP";Family=class{#target;#members=new Set;constructor(target){this.#target=
target}living(){let{tag,asRoot,spare}=this.#target,known=new Set([...this.#members,...findTagged(`${TAG_VARIABLE}=${tag}`,
asRoot)]),table=listProcesses().filter(({pid})=>pid!==process.pid),before;do{before=known.size;for(let{pid,parent,group}of table)
(parent===process.pid||known.has(parent)||known.has(group))&&known.add(pid)}while(known.size>before);return this.#members=
new Set(table.map(({pid})=>pid).filter(pid=>known.has(pid))),[...this.#members].filter(pid=>pid!==spare)}}}});var after_step_exports={};__export(after_step_exports,{cleanUpAfterStep:()=>cleanUpAfterStep});async function cleanUpAfterStep(state){
let{pid,identity,tag,asRoot}=JSON.parse(state.STATE_process??"{}"),isAlive=()=>!!identity&&identityOf(pid)===identity,signal=name=>{
try{isAlive()&&process.kill(pid,name)}catch{}};try{isAlive()&&process.stdout.write(`The step was still running, and is b\
eing stopped.
`),signal("SIGINT");for(let began=Date.now();isAlive()&&Date.now()-began<PATIENCE_MS;)await(0,import_promises2.setTimeout)(
50);signal("SIGKILL"),tag&&await stopDescendants({tag,asRoot,spare:void 0})}finally{removeFolders(JSON.parse(state.STATE_folders??
"[]"))}}var import_promises2,PATIENCE_MS,init_after_step=__esm({"src/action/after-step.ts"(){"use strict";import_promises2=
require("node:timers/promises");init_process_table();init_stop();init_remove_folders();PATIENCE_MS=7500}});init_remove_folders();process.env.STATE_finished?removeFolders(JSON.parse(process.env.STATE_folders||"[]")):Promise.resolve().then(()=>(init_after_step(),after_step_exports)).
then(({cleanUpAfterStep:cleanUpAfterStep2})=>cleanUpAfterStep2(process.env));
