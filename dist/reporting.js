"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},
"__esModule",{value:!0}),mod);var reporting_exports={};__export(reporting_exports,{attemptsOf:()=>attemptsOf,combine:()=>combine,hostsToRetry:()=>hostsToRetry,
judge:()=>judge,rehearse:()=>rehearse,reportOn:()=>reportOn});module.exports=__toCommonJS(reporting_exports);var import_node_fs=require("node:fs"),import_node_path=require("node:path");function repositoryUrl(repository,rest){return`${(process.env.GITHUB_SERVER_URL||"https://github.com").replace(/\/$/,"")}\
/${repository}/${rest}`}function checkoutsOf(files,workspace){let folders=new Set(files.filter(file=>!(0,import_node_path.isAbsolute)(file)).map(
import_node_path.dirname)),rootOf=folder=>folder==="."||(0,import_node_fs.existsSync)((0,import_node_path.join)(workspace,
folder,".git"))?folder:rootOf((0,import_node_path.dirname)(folder));return[...new Set([...folders].map(rootOf))].map(root=>describe(
root,workspace))}function textOf(...path){try{return(0,import_node_fs.readFileSync)((0,import_node_path.resolve)(...path),
"utf8").trim()}catch{return""}}function gitFolderOf(root,workspace){return(0,import_node_path.resolve)(workspace,root,/^gitdir: (.+)/.
exec(textOf(workspace,root,".git"))?.[1]??".git")}function describe(root,workspace){let git=gitFolderOf(root,workspace),
common=(0,import_node_path.resolve)(git,textOf(git,"commondir")),origin=/^\[remote "origin"\][^[]*?^\s*url *= *(\S+)/m.exec(
textOf(common,"config"))?.[1],repository=origin?repositoryAt(origin):process.env.GITHUB_REPOSITORY,own=repository?.toLowerCase()===
process.env.GITHUB_REPOSITORY?.toLowerCase(),commit=headOf(git,common)??(own?process.env.GITHUB_SHA:void 0)??null,url=repository&&
commit?repositoryUrl(repository,`blob/${commit}`):void 0;return{path:root==="."?"":root,commit,url:url??null,own}}function headOf(git,common){
let head=textOf(git,"HEAD"),branch=/^ref: (.+)/.exec(head)?.[1],packed=()=>textOf(common,"packed-refs").split(`
`).find(line=>line.endsWith(` ${branch}`));return/^[0-9a-f]{40,64}/.exec(branch?textOf(common,branch)||packed()||"":head)?.[0]}
function repositoryAt(remote){let{GITHUB_SERVER_URL="https://github.com",GITHUB_REPOSITORY}=process.env;if(!GITHUB_REPOSITORY)
return;let[,host,name]=/([\w.-]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote)??[];return host===/\/\/([\w.-]+)/.
exec(GITHUB_SERVER_URL)?.[1]||name?.toLowerCase()===GITHUB_REPOSITORY.toLowerCase()?name:void 0}var import_node_fs2=require("node:fs"),import_node_path3=require("node:path");var import_node_path2=require("node:path");function isInWorkspace(location){return location.file!==null&&!(0,import_node_path2.isAbsolute)(location.file)}function checkoutOf(file,checkouts){
let holders=checkouts.filter(({path})=>path===""||file.startsWith(`${path}/`)),[checkout]=holders.sort((a,b)=>b.path.length-
a.path.length);return checkout&&{checkout,path:checkout.path?file.slice(checkout.path.length+1):file}}function sourceUrl(location,checkouts){
let found=isInWorkspace(location)?checkoutOf(location.file,checkouts):void 0;if(!found?.checkout.url)return;let escaped=character=>[
...new TextEncoder().encode(character)].map(byte=>`%${byte.toString(16).toUpperCase().padStart(2,"0")}`).join("");return`${found.
checkout.url}/${found.path.replace(/[^\w./-]/gu,escaped)}${location.line?`#L${location.line}`:""}`}function pulledInAt({
file,play},{origins}){let known=origins.filter(origin2=>origin2.file===file),origin=known.find(each2=>each2.play===play)??
known[0];return origin&&(origin.via[0]??null)}var placeText=({file,line})=>file&&line?`${file}:${line}`:file??"";function foreignOrigins(origins,checkouts,workspace){if(origins.length===0)return[];let indexes=new Map(checkouts.map(checkout=>[
checkout,indexOf(checkout,workspace)])),isTracked=location=>{if(!isInWorkspace(location))return!1;let found=checkoutOf(location.
file,checkouts),index=found&&indexes.get(found.checkout);return!index||lists(index,found.path)};return origins.filter(({
file})=>!isTracked({file,line:null})).map(origin=>({...origin,via:origin.via.filter(isTracked).slice(0,1)}))}function indexOf({
path},workspace){try{let index=(0,import_node_fs2.readFileSync)((0,import_node_path3.join)(gitFolderOf(path,workspace),"\
index"));return index.readUInt32BE(4)<=3&&!index.includes("link\0\0")?index:void 0}catch{return}}function lists(index,path){
let entry=Buffer.from(`${path}\0`);return[entry.length-1&255,0].some(before=>index.includes(Buffer.concat([Buffer.of(before),
entry])))}var import_node_fs3=require("node:fs");function plural(count,noun){return`${count} ${noun}${count===1?"":"s"}`}function listOf(names,max=5,format=name=>name){let shown=names.
slice(0,max).map(format);return names.length>max?`${shown.join(", ")} and ${names.length-max} more`:shown.join(", ")}function formatSeconds(seconds){
if(seconds<59.95)return`${Number(seconds.toFixed(1))}s`;let whole=Math.round(seconds),minutes=Math.floor(whole/60);return minutes<
60?`${minutes}m ${whole%60}s`:`${Math.floor(minutes/60)}h ${minutes%60}m`}function oneLine(text){return text.replace(/\s+/g,
" ").trim()}function linesOf(text){return text.split(/\r\n|[\r\n]/).map(line=>line.trim()).filter(line=>line!=="")}function messageOf(error){
return error instanceof Error?error.message:String(error)}function publishSummary({settings,verdict,summary}){let file=process.env.GITHUB_STEP_SUMMARY,isWanted=settings.summary===
"always"||settings.summary==="failure"&&verdict.status!=="success";try{return file&&isWanted&&(0,import_node_fs3.appendFileSync)(
file,summary),[]}catch(error){return[{level:"warning",text:`The job summary could not be written: ${messageOf(error)}`}]}}async function publish(report){let notes=publishSummary(report);return report.settings.comment!=="never"&&notes.push(...await(await Promise.resolve().then(()=>__toESM(require("./comment.js"),1))).
publishComment(report)),[...notes,...report.notes]}function wholeCharacters(text,start,end){return text.slice(start,end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g,"")}function cutEnd(text,max){
return text.length<=max?text:`${wholeCharacters(text,0,max-1)}\u2026`}function cutMiddle(text,max){if(text.length<=max)return text;
let half=Math.floor(max/2);return`${wholeCharacters(text,0,half)}
[\u2026 cut \u2026]
${wholeCharacters(text,-half)}`}function lastBytes(data,max){let start=Math.max(0,data.length-max);for(;start>0&&start<data.
length&&((data[start]??0)&192)===128;)start++;return data.toString("utf8",start)}function taskKey({play,name,file,line}){return JSON.stringify([play,name,file,line])}function indexBy(items,keyOf){let groups=new Map;
for(let item of items){let key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}
function groupBy(items,keyOf){return[...indexBy(items,keyOf).values()]}function distinctHosts(entries){return[...new Set(
entries.flatMap(({hosts})=>hosts))].sort()}function hostCount(entries){return entries.reduce((sum,{hosts})=>sum+hosts.length,
0)}function joinHosts(entries){return groupBy(entries,entry=>JSON.stringify({...entry,task:taskKey(entry.task),hosts:null})).
map(group=>({...group[0],hosts:group.flatMap(({hosts})=>hosts).sort()})).filter(({hosts})=>hosts.length>0)}function joinDistinctHosts(entries){
return joinHosts(entries).map(entry=>({...entry,hosts:distinctHosts([entry])}))}function distinct(items){return groupBy(
items,item=>JSON.stringify(item)).map(([first])=>first)}var COUNT_NAMES=["ok","changed","unreachable","failed","skipped","rescued","ignored"],HOST_STATES=["failed","unreachable",
"incomplete","ok"];function isMapping(value){return typeof value=="object"&&value!==null&&!Array.isArray(value)}function emptyResult(fields2={}){
return{title:"",playbooks:[],target:null,checkouts:[],origins:[],ansibleVersion:null,galaxy:[],checkMode:!1,listOnly:!1,
startedAt:new Date().toISOString(),duration:0,exitCode:null,complete:!1,fault:null,matched:!1,hosts:[],plays:[],skippedPlays:[],
tasks:[],failures:[],changes:[],diffs:[],plans:[],approval:null,inFlight:[],changedAgain:[],brokeOnSecondRun:[],missed:[],
unmatched:[],customStats:{run:{},hosts:{},aggregated:[],ownShare:{},hidden:{}},ansibleWarnings:[],notes:[],attempts:[],shard:null,
passedOn:[],missingShards:[],...fields2}}function warning(text){return{level:"warning",text}}function countsFrom(row){return Object.fromEntries(COUNT_NAMES.map((name,index)=>[name,row[index]??0]))}function sumCounts(hosts){
return countsFrom(COUNT_NAMES.map(name=>hosts.reduce((sum,host)=>sum+host.counts[name],0)))}function isInRecap(host){return COUNT_NAMES.
some(name=>host.counts[name]>0)}function byName(a,b){return+(a.name>b.name)-+(a.name<b.name)}function hostsThatEnded(result,state){
return result.hosts.filter(host=>host.state===state).map(host=>host.name)}function failuresThatWere(result,outcome){return result.
failures.filter(failure=>failure.outcome===outcome)}function hostsWith(result,count){let groups=count==="changed"?result.
changes:failuresThatWere(result,count),named2=new Set;for(let group of groups)for(let host of group.hosts)named2.add(host);
let isCounted=host=>count!=="rescued"&&host.counts[count]>0;return result.hosts.filter(host=>isCounted(host)||named2.has(
host.name)).map(host=>host.name)}function unrescuedFailures(result){return failuresThatWere(result,"fatal").filter(({kind})=>kind===
"failed")}function causesOf({failures}){return failures.filter(({isCause})=>isCause)}function unrescuedCount(result){return hostCount(
unrescuedFailures(result))}function roundSeconds(seconds){return Math.round(seconds*1e3)/1e3}function planEntries({plans},kind){
return plans.flatMap(({entries})=>entries.filter(entry=>entry.kind===kind))}function taskCount(entries){return new Set(entries.
map(({task})=>taskKey(task))).size}function previewedChanges(result){let real=new Set(planEntries(result,"ran").map(({task})=>taskKey(
task)));return result.changes.filter(({task})=>!real.has(taskKey(task)))}var fileOf=({path})=>path.replace(/ \((?:content|file attributes)\)$/,
"");var FAIL_ON=["changed","rescued","ignored","unmatched","unchecked","unplanned"];var MAX_NAME_LENGTH=100,short=name=>cutEnd(oneLine(name),MAX_NAME_LENGTH),named=names=>listOf(names,5,short),quoted=names=>listOf(
[...new Set(names)],3,name=>`"${short(name)}"`),taskNames=entries=>quoted(entries.map(({task})=>task.name)),RULES=[result=>result.
fault&&result.fault.reason!=="ansible_error"?faultFinding(result,result.fault):null,(result,gates)=>tooMany(result,"fail\
ed",gates.maxFailedHosts),(result,gates)=>tooMany(result,"unreachable",gates.maxUnreachableHosts),incomplete,result=>result.
fault?faultFinding(result,result.fault):null,noHosts,planChanged,failOn,({approval})=>approval?.applied===!1?["incomplet\
e","A fresh plan failed, so it was not applied."]:null,({changedAgain})=>changedAgain.length>0?["not_idempotent",`A seco\
nd run changed ${taskNames(changedAgain)} again.`]:null];function judge(result,gates){for(let rule of RULES){let finding=rule(
result,gates);if(!finding)continue;let[reason,message]=finding,notes=result.approval?.applied===!1&&reason!=="plan_chang\
ed"?[{level:"notice",text:"This was the fresh plan, in check mode. Nothing was applied."}]:[];return{status:reason==="ca\
ncelled"?"cancelled":"failure",reason,message,notes}}return{status:"success",reason:"none",message:success(result,String),
headline:success(result,count=>plural(count,"host")),notes:successNotes(result)}}var GISTS=[/^(Syntax Error while loading YAML\.\n.*)/m,
/^(?:ERROR!|\[ERROR\]:|\S+: error:) (.*)/,/(.+)$/];function lastWord(result,verdict){let detail=verdict.reason==="ansibl\
e_error"||verdict.reason==="incomplete"?result.fault?.detail??"":"",gist=GISTS.map(pattern=>pattern.exec(detail)?.[1]).find(
Boolean);return gist?`${verdict.message.replace(/\.$/,"")}: ${cutEnd(oneLine(gist),300)}`:verdict.message}function faultFinding({
inFlight},{reason,message,detail}){if(inFlight.length===0||detail||reason==="unanswered_prompt")return[reason,message];let hosts=[
...new Set(inFlight.flatMap(entry=>entry.hosts))];return[reason,`${message.replace(/\.$/,"")} while ${taskNames(inFlight)}\
 was running on ${named(hosts)}.`]}function tooMany(result,state,tolerance){let allowed="hosts"in tolerance?tolerance.hosts:
Math.floor(result.hosts.length*tolerance.percent/100),hosts=hostsThatEnded(result,state),broke=new Set(result.brokeOnSecondRun);
if(hosts.some(host=>broke.has(host)))return[`${state}_hosts`,`The idempotence run went wrong, and no tolerance covers th\
at: ${casualties(result).join("; ")}.`];if(hosts.length<=allowed)return null;let limit=allowed>0?`, and max_${state}_hos\
ts allows ${allowed}`:"",drifted=result.checkMode?hostsWith(result,"changed"):[],drift=drifted.length>0?` Tasks would ch\
ange ${named(drifted)}.`:"";return[`${state}_hosts`,`${casualties(result).join("; ")}${limit}.${drift}`]}function casualties(result){
let fatal=unrescuedFailures(result),causes=causesOf(result),places=causes.length>0?`${taskNames(causes)}, and after a re\
scue at ${taskNames(fatal)}`:taskNames(fatal),clause=(state,verb)=>{let hosts=hostsThatEnded(result,state);return hosts.
length===0?[]:[`${`${hosts.length} of ${plural(result.hosts.length,"host")}`} (${named(hosts)}) ${verb(hosts.length===1?
"was":"were")}`]};return[...clause("failed",()=>fatal.length>0?`failed at ${places}`:"failed"),...clause("unreachable",be=>`${be}\
 unreachable`),...clause("incomplete",be=>`${be} cut short`)]}function incomplete(result){let{missingShards,skippedPlays}=result;
return missingShards.length>0?["incomplete",`No result was found for shard ${named(missingShards)}.`]:result.complete?result.
missed.length>0?["incomplete",missedWork(result)]:hostsThatEnded(result,"incomplete").length>0?["incomplete",`Ansible ga\
ve up early: ${casualties(result).join("; ")}.`]:skippedPlays.length>0?["incomplete",`Ansible gave up before running ${quoted(
skippedPlays)}.`]:null:null}function missedWork({missed}){let clauses=["task","handler","play"].flatMap(kind=>{let entries=missed.
filter(entry=>entry.kind===kind);return entries.length>0?[`the ${kind} ${taskNames(entries)} on ${named(distinctHosts(entries))}`]:
[]}),advice=missed.some(({kind})=>kind==="handler")?" A retry does not notify a handler again: set force_handlers, so th\
at it runs in spite of a failure.":"";return`Work was left undone: ${clauses.join("; ")}.${advice}`}function unmatchedText({
kind,word}){return{tags:`The tag "${short(word)}" matches no task`,skip_tags:`The tag "${short(word)}", which is to be s\
kipped, matches no task`,limit:`The limit entry "${short(word)}" matches no host or group`,hosts:`A play's hosts, "${short(
word)}", match no host or group`}[kind]}function noHosts(result,gates){return result.matched||result.listOnly||gates.allowEmpty?
null:["no_hosts","No play matched a host, so nothing ran: check the inventory and limit, or set allow_empty."]}function planChanged({
approval}){let outside=approval?.outside??[];if(outside.length===0)return null;let advice=outside.some(({isNew})=>!isNew)?
" If a task's content is meant to vary, as a timestamp does, tag it plan_varies.":"";return["plan_changed",`Nothing was \
applied, because the approved plan does not cover ${`${taskNames(outside)} on ${named(distinctHosts(outside))}`}. Plan a\
gain, and approve that.${advice}`]}function failOn(result,gates){let onHosts=(verb,count)=>{let hosts=hostsWith(result,count);
return hosts.length>0?`${verb} ${named(hosts)}`:void 0},byTasks=(entries,what)=>entries.length>0?`${taskNames(entries)} ${what}`:
void 0,happened={changed:()=>onHosts(result.checkMode?"Tasks would change":"Tasks changed","changed"),rescued:()=>onHosts(
"A rescue ran on","rescued"),ignored:()=>onHosts("Errors were ignored on","ignored"),unmatched:()=>result.unmatched.map(
unmatchedText)[0],unchecked:()=>byTasks(planEntries(result,"unchecked"),"could not be previewed"),unplanned:()=>byTasks(
result.approval?.unplanned??[],"changed a host outside the plan")};for(let gate of FAIL_ON.filter(name=>gates.failOn.includes(
name))){let what=happened[gate]();if(what)return[gate,`${what}, and fail_on lists "${gate}".`]}return null}function success(result,hosts){
if(result.listOnly)return"Ansible checked the playbook and ran no task.";if(result.hosts.length===0)return result.shard?
"This shard had no host to run on.":"No play matched a host.";let passed=hostsThatEnded(result,"ok"),rescued=hostsWith(result,
"rescued"),unplanned=taskCount(result.approval?.unplanned??[]),changed=hostsWith(result,"changed").length;return`${[passed.
length>0?`Succeeded on ${plural(passed.length,"host")} (${named(passed)})`:"No host succeeded",...result.checkMode?planClauses(
result):[`${changed>0?hosts(changed):"nothing"} changed`],...unplanned>0?[`${plural(unplanned,"task")} made changes outs\
ide the plan`]:[],...rescued.length>0?[`a rescue ran on ${named(rescued)}`]:[],...casualties(result).map(clause=>`${clause}\
, which is tolerated`)].join("; ")}.`}function planClauses(result){let[changes,unchecked,ran]=[previewedChanges(result),
planEntries(result,"unchecked"),planEntries(result,"ran")],[tasks,hosts]=[entries=>plural(taskCount(entries),"task"),entries=>plural(
distinctHosts(entries).length,"host")],previewed=new Set(changes.map(({task})=>taskKey(task))),files=new Set(result.diffs.
filter(({task})=>previewed.has(taskKey(task))).map(fileOf).filter(Boolean)).size,clauses=[changes.length>0&&`${tasks(changes)}\
 would change ${hosts(changes)}${files>0?` and ${plural(files,"file")}`:""}`,unchecked.length>0&&`${tasks(unchecked)} un\
checked, which could change ${hosts(unchecked)}`,ran.length>0&&`${tasks(ran)} really changed ${hosts(ran)}`].filter(clause=>clause!==
!1);return clauses.length>0?clauses:["nothing would change"]}function successNotes(result){let passed=result.hosts.filter(
({state})=>state==="ok"),idle=passed.filter(host=>!isInRecap(host)).map(({name})=>name),recovered=passed.filter(({counts})=>counts.
failed+counts.unreachable>0).map(({name})=>name),notes=casualties(result).map(clause=>({level:"warning",text:`Tolerated:\
 ${clause}.`}));if(idle.length>0&&notes.push({level:"warning",text:`A play matched ${named(idle)}, but no task ran there\
. Check the tags.`}),recovered.length>0){let text=`The recap counts a failure on ${named(recovered)}, but a rescue or cl\
ear_host_errors handled it and Ansible carried on.`;notes.push({level:"notice",text})}return notes}function failureText({noLog,message,stderr,stdout,rc}){if(noLog)return"The details are hidden by no_log.";let head=rc===
null?message:message.replace(/$/m,`${message&&" "}(rc ${rc})`),[out,error]=[stdout,stderr].map(text=>text&&!message.includes(
text)?text:""),streams=out&&error?[`stdout: ${out}`,`stderr: ${error}`]:[out,error];return[head,...streams].filter(Boolean).
join(`
`)||"Ansible gave no message."}function joinAlike(failures){let pairs=failures.map(own=>({own,general:withPlaceholders(own)}));
return groupBy(pairs,({general})=>JSON.stringify({...general,task:taskKey(general.task),hosts:null})).map(group=>group.length===
1?group[0].own:{...group[0].general,hosts:group.flatMap(({own})=>own.hosts).sort()})}function withPlaceholders(failure){
let[name=""]=new Set(failure.hosts).size===1?failure.hosts:[],words=[failure.address,name].filter(Boolean).sort((a,b)=>b.
length-a.length),general=text=>words.reduce(replaceWord,text),{message,stderr,stdout}=failure;return{...failure,address:"",
message:general(message),stderr:general(stderr),stdout:general(stdout)}}function replaceWord(text,word){let isPartOfWord=at=>/[a-z\d]/i.
test(text[at]??"");return text.replaceAll(word,(found,at)=>isPartOfWord(at-1)||isPartOfWord(at+found.length)?found:"<hos\
t>")}var HINTS=[[/no vault secrets (found|are available)|vault (password|secret) must be specified|undecryptable variable/i,"\
Something is encrypted with Ansible Vault: set vault_password, or vault_ids for several passwords, or check that it is t\
he right one."],[/Decryption failed/i,"The vault password does not decrypt this file: check vault_password and vault_ids\
."],[/install the sshpass program|sshpass.*(not found|No such file)/i,"With this Ansible, ssh_password needs the sshpass\
 program: install it in an earlier step, or use key."],[/Offending \S+ key in \S+\/accepted_hosts/,"The host's key chang\
ed during this run, as it does when a host is rebuilt: set ansible_host_key_checking=false for that host."],[/Too many authentication failures/i,
"The host gave up before ssh came to the right key, by default after six: put that key first in key, give fewer keys, or\
 raise the host's MaxAuthTries."],[/Host key verification failed|REMOTE HOST IDENTIFICATION HAS CHANGED|Host Key checking is enabled/i,
"The host's key is unknown or has changed: put the right one in known_hosts."],[/Connection closed by UNKNOWN port 65535/,
"The connection through the bastion failed: check that it is up, that known_hosts has its host key, and that it accepts \
key."],[/Permission denied \((publickey|password|keyboard|gssapi)|Invalid\/incorrect password|Permission denied, please try/i,
"The host refused the login: check key (or ssh_password) and the remote user."],[/Missing (sudo|su|become) password|Incorrect (sudo|su|become) password|sudo: a password is required/i,
"Becoming another user needs a password on this host: set or correct become_password."],[/couldn't resolve module\/action|unable to locate collection|the role '.*' was not found|Cannot resolve '.*' to an action or module/i,
"If this comes from a collection or a Galaxy role, list it in a file and set requirements."],[/Failed to import the required Python library|No module named '\w|You need to install ["']?\w|requires the ["']?\w+["']? (Python )?(library|package)/i,
"A Python library is missing. If the task runs on the runner, list it in python_packages; on a host, install it there."],
[/Completely failed to parse inventory source|No inventory was parsed, please check/i,"Ansible could not read the invent\
ory: check inventory, and the warnings above the error in the log."]];function hintsFor(result){let fatal=[...causesOf(result),
...failuresThatWere(result,"fatal")],texts=[result.fault?.detail??"",...fatal.flatMap(({message,stderr})=>[message,stderr])],
found=new Set(texts.map(text=>HINTS.find(([cause])=>cause.test(text))));return HINTS.filter(entry=>found.has(entry)).map(
([,hint])=>hint)}var SLOTS={error:9,warning:10,notice:10},MAX_MESSAGE=3500;function annotationsOf(result,verdict,notes){let failing=verdict.
status!=="success",fatal=byTask(failuresThatWere(result,"fatal")).sort((a,b)=>+(b[0].kind==="failed")-+(a[0].kind==="fai\
led")||hostCount(b)-hostCount(a)),rescued=failuresThatWere(result,"rescued").filter(({isCause})=>!isCause),all=[...faultAnnotation(
result),...result.unmatched.map(each2=>({level:"warning",title:"Unmatched",message:`${unmatchedText(each2)}.`,...placeOf(
each2)})),...byTask(result.missed).map(group=>({...taskAnnotation(group,"error","Left undone"),message:`This ${group[0].
kind} is still to be run on ${listOf(distinctHosts(group))}.`})),...byTask(result.approval?.outside??[]).map(group=>({...taskAnnotation(
group,"error","Not approved"),message:`On ${listOf(distinctHosts(group))}, this is ${group[0].isNew?"not in":"different \
from"} the approved plan.`})),...byTask(result.approval?.unplanned??[]).map(group=>({...taskAnnotation(group,"warning","\
Unplanned"),message:`This changed ${listOf(distinctHosts(group))}, though the plan did not show it.`})),...notes.map(({level,
text})=>({level,message:text})),...byTask(causesOf(result)).map(group=>failureAnnotation(group,failing?"error":"warning",
"Cause")),...fatal.map(group=>failureAnnotation(group,failing?"error":"warning",failing?"Failed":"Tolerated")),...byTask(
result.changedAgain).map(group=>({...taskAnnotation(group,"error","Not idempotent"),message:`The second run changed ${listOf(
distinctHosts(group))} again.`})),...hintsFor(result).map(message=>({level:"notice",title:"Hint",message})),...byTask(rescued).
map(group=>failureAnnotation(group,"notice","Rescued"))];return["notice","warning","error"].flatMap(level=>withinSlots(all.
filter(annotation=>annotation.level===level),SLOTS[level]))}function byTask(entries){return groupBy(entries,({task})=>task.file?`${task.file}:${task.line}`:task.name)}function placeOf({
file,line}){return file?{file,line:line??1}:{}}function taskAnnotation([{task}],level,label2){return{level,title:cutEnd(
`${label2}: ${oneLine(task.name)}`,200),message:"",play:task.play,...placeOf(task)}}function failureAnnotation(group,level,label2){
let unreachable=level==="error"&&group.every(({kind})=>kind==="unreachable"),alike=joinAlike(group),variants=alike.slice(
0,3).map(failure=>`${listOf(distinctHosts([failure]))}: ${failureText(failure)}`),others=distinctHosts(alike.slice(3));return others.
length>0&&variants.push(`Other messages on ${listOf(others)}.`),{...taskAnnotation(group,level,unreachable?"Unreachable":
label2),message:variants.join(`
`)}}function faultAnnotation({fault}){return fault?.detail?[{level:"error",title:fault.reason.replace("_"," "),message:fault.
detail,...placeOf(fault)}]:[]}function withinSlots(annotations,slots){let leftOut2=annotations.length-slots;return annotations.
slice(0,slots).map((annotation,index)=>{let more=`
${plural(leftOut2,`more ${annotation.level}`)} left out: see the job summary.`,isLast=leftOut2>0&&index===slots-1;return{
...annotation,message:cutMiddle(annotation.message,MAX_MESSAGE)+(isLast?more:"")}})}function lastWordsOf(report,notes){let shown=onScreen(report);return{annotations:annotationsOf(shown,report.verdict,notes),
message:lastWord(shown,report.verdict)}}function onScreen({result,settings}){if(settings.logStyle!=="quiet")return result;
let withheld2={message:"With log_style quiet, the message is in log_file.",stderr:"",stdout:"",rc:null};return{...result,
fault:result.fault&&{...result.fault,detail:""},failures:result.failures.map(failure=>({...failure,...withheld2}))}}var LETTERS={running:"x",failed:"f",unreachable:"u",notified:"n",rescued:"r",ignored:"i",changed:"c",withheld:"w",unchecked:"\
k",ok:"o",idle:"p",skipped:"s"},NOTHING="-",MARK=Object.fromEntries(Object.entries(LETTERS).map(([name,letter])=>[name,letter.
charCodeAt(0)])),WEIGHTS=new Uint8Array(128);for(let[rank,mark]of Object.values(MARK).reverse().entries())WEIGHTS[mark]=
rank+1;function moreTelling(a,b){return(WEIGHTS[b]??0)>(WEIGHTS[a]??0)?b:a}function encodeMarks(marks){let parts=[];for(let from=0,
to=0;from<marks.length;from=to){let mark=marks[from]??0;for(;marks[to]===mark;)to++;if(mark===0&&to===marks.length)break;
parts.push((mark===0?NOTHING:String.fromCharCode(mark))+(to-from>1?to-from:""))}return parts.join("")}function decodeMarks(text,hostCount2){
let marks=new Uint8Array(hostCount2),at=0;for(let[,letter=NOTHING,times]of text.matchAll(/(\D)(\d*)/g)){let end=at+Number(
times||1);letter!==NOTHING&&marks.fill(letter.charCodeAt(0),at,end),at=end}return marks}function positionsIn(hosts){let positions=new Map(hosts.map(({name},position)=>[name,position]));return result=>result.hosts.
map(({name})=>positions.get(name)??-1)}function shifter(result,startedAt){let offset=(Date.parse(result.startedAt)-Date.
parse(startedAt))/1e3;return span=>({...span,start:roundSeconds(span.start+offset)})}var UNFINISHED=[MARK.failed,MARK.unreachable,
MARK.notified,MARK.running];function joinTimelines(results,onto,joining){let positionsOf=positionsIn(onto.hosts),plays=[],
entries=[];for(let result of results){let[positions,shift]=[positionsOf(result),shifter(result,onto.startedAt)],moved=hosts=>hosts.
map(host=>positions[host]??-1).filter(host=>host>=0);for(let play of result.plays)plays.push({...shift(play),batches:play.
batches.map(batch=>({...shift(batch),hosts:moved(batch.hosts)}))});for(let task of result.tasks)entries.push({task:shift(
task),positions})}let tasks=(joining==="apart"?entries.map(entry=>[entry]):groupBy(entries,({task})=>taskKey(task))).map(
group=>{let marks=new Uint8Array(onto.hosts.length);for(let{task,positions}of group)decodeMarks(task.marks,positions.length).
forEach((mark,host)=>{let at=positions[host]??-1,earlier=marks[at]??0,isRedone=joining==="attempts"&&mark!==0&&UNFINISHED.
includes(earlier);at>=0&&(marks[at]=isRedone?mark:moreTelling(earlier,mark))});let duration=group.map(({task})=>task.duration).
reduce((a,b)=>joining==="attempts"?a+b:Math.max(a,b));return{...group[0].task,duration:roundSeconds(duration),marks:encodeMarks(
marks)}});return{plays,tasks}}function joinLists(results){return{origins:distinct(results.flatMap(result=>result.origins)),
failures:joinHosts(results.flatMap(result=>result.failures)),changes:joinDistinctHosts(results.flatMap(result=>result.changes)),
diffs:joinDistinctHosts(results.flatMap(result=>result.diffs)),plans:joinPlans(results.flatMap(result=>result.plans)),inFlight:joinDistinctHosts(
results.flatMap(result=>result.inFlight)),changedAgain:joinDistinctHosts(results.flatMap(result=>result.changedAgain)),ansibleWarnings:distinct(
results.flatMap(result=>result.ansibleWarnings)),notes:distinct(results.flatMap(result=>result.notes))}}function joinPlans(plans){
return groupBy(plans,plan=>JSON.stringify({...plan,entries:null})).map(group=>({...group[0],entries:joinDistinctHosts(group.
flatMap(({entries})=>entries))}))}function fields(rules){let entries=Object.entries(rules);return value=>({...value,...Object.fromEntries(entries.map(([key,
rule])=>[key,rule(value[key])]))})}var each=rule=>values=>values.map(rule),orNull=rule=>value=>value===null?null:rule(value),
ours=text=>text;function redactResult(result,cleaners){let{text,data}=cleaners,renamed=hostRenames(result,data),host=name=>renamed.
get(name)??name,hosts=renamed.size>0?each(host):names2=>names2,texts=each(text),names=each(data),location={file:orNull(data)},
taskRef={...location,play:text,name:text},taskHosts={task:fields(taskRef),hosts},entries=each(fields(taskHosts)),planEntry={
...taskHosts,shown:text,digests:each(ours)},values=valuesRule(cleaners),redacted=fields({title:data,playbooks:names,target:orNull(
fields({inventory:names,limit:orNull(names),tags:names,skipTags:names})),checkouts:each(fields({path:data,commit:orNull(
data),url:url=>url&&data(url)===url?url:null})),origins:each(fields({play:text,file:data,via:each(fields(location))})),ansibleVersion:orNull(
ours),galaxy:each(fields({name:data,version:data})),startedAt:ours,fault:orNull(fields({...location,message:text,detail:text})),
hosts:each(fields({name:host})),plays:each(fields({name:text})),skippedPlays:texts,tasks:each(fields({...taskRef,marks:ours})),
failures:each(fields({...taskHosts,message:text,stderr:text,stdout:text,address:text})),changes:entries,diffs:each(fields(
{...taskHosts,path:text,text,attributes:text})),plans:each(fields({playbooks:names,inventory:names,entries:each(fields(planEntry))})),
approval:orNull(fields({outside:each(fields(planEntry)),unplanned:entries})),inFlight:entries,changedAgain:entries,brokeOnSecondRun:hosts,
missed:each(fields(taskHosts)),unmatched:each(fields({...location,word:text})),customStats:fields({run:values,hosts:byHost=>Object.
fromEntries(Object.keys(byHost).sort().map(name=>[host(name),values(byHost[name]??{})])),aggregated:names,hidden:()=>hiddenStats(
result.customStats,cleaners),ownShare:values}),ansibleWarnings:texts,notes:each(fields({text})),attempts:each(fields({recovered:hosts,
remaining:hosts})),shard:orNull(fields({fleet:orNull(ours)})),passedOn:each(fields({play:text,hosts:names2=>names2.filter(
name=>data(name)===name)})),missingShards:each(ours)})(result);if(renamed.size===0)return redacted;let sorted={hosts:redacted.
hosts.toSorted(byName),startedAt:result.startedAt};return{...redacted,...sorted,...joinTimelines([redacted],sorted,"apar\
t")}}function hiddenStats({run,hosts,hidden},cleaners){let holdsSecret=item=>typeof item=="object"&&item!==null?Object.entries(
item).flat().some(holdsSecret):cleaners.isSecret(cleaners.value(String(item))),entries=[...[run,...Object.values(hosts)].
flatMap(Object.entries).filter(holdsSecret).map(([name])=>[name,name]),...Object.entries(hidden)];return Object.fromEntries(
entries.map(([name,shown])=>[cleaners.data(name),cleaners.text(shown)]))}function withoutHostText(result){let{run,hosts}=result.
customStats,names=[run,...Object.values(hosts)].flatMap(Object.keys),text="Not all that Ansible decrypts could be seen, \
so diffs and messages are kept out of the reports, and the log may hold vault contents. A vaulted text over 1 MB causes \
this, and so does an ansible-playbook that hides PYTHONPATH from its Python. redact_vault: false turns this off.",blank=entry=>({
...entry,shown:"",digests:[]});return{...result,fault:result.fault&&{...result.fault,detail:""},failures:joinHosts(result.
failures.map(failure=>({...failure,message:"See the log.",stderr:"",stdout:"",address:""}))),diffs:[],plans:result.plans.
map(plan=>({...plan,entries:plan.entries.map(blank)})),approval:result.approval&&{...result.approval,outside:result.approval.
outside.map(blank)},ansibleWarnings:[],customStats:{...result.customStats,hidden:Object.fromEntries(names.map(name=>[name,
name]))},notes:[warning(text),...result.notes]}}function valuesRule({data,value}){let any=item=>typeof item=="string"?value(
item):typeof item=="number"||typeof item=="bigint"?value(String(item))===String(item)?item:"***":Array.isArray(item)?item.
map(any):isMapping(item)?mapping(item):item,mapping=values=>Object.fromEntries(Object.entries(values).map(([name,item])=>[
data(name),any(item)]));return mapping}function hostRenames(result,text){let renamed=new Map,uses=new Map;for(let{name}of result.
hosts){let redacted=text(name);if(redacted===name)continue;let base=result.shard?`${redacted} (shard ${result.shard.index}\
)`:redacted,use=(uses.get(base)??0)+1;uses.set(base,use),renamed.set(name,use>1?`${base} (${use})`:base)}return renamed}var TERMINAL_CODES=/\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,400}(?:\x07|\x1b\\)|[()][0-9A-Z])?|\x00/g;var OTHER_CONTROLS=/[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;function plainText(text){return text.replace(TERMINAL_CODES,"").replace(/\r\n?/g,`
`).replace(OTHER_CONTROLS,"")}function cleanText(text,redactor,as="text"){let redacted=redactor[as](text),plain=plainText(redacted);return plain===redacted?
plain:redactor[as](plain)}var import_node_fs4=require("node:fs"),import_node_path4=require("node:path");async function writeAskedReports({settings,result,verdict},{frontend,redactor}){let reports=[["junit_report",settings.junitReport,
async()=>(await Promise.resolve().then(()=>__toESM(require("./junit.js"),1))).junitOf(result,verdict)],["html_report",settings.
htmlReport,async()=>(await Promise.resolve().then(()=>__toESM(require("./html-report.js"),1))).htmlOf(result,verdict,frontend.
assets)]],notes=[];for(let[input,path,make]of reports)if(path!==null)try{(0,import_node_fs4.mkdirSync)((0,import_node_path4.dirname)(
path),{recursive:!0}),(0,import_node_fs4.writeFileSync)(path,await make())}catch(error){notes.push(warning(cleanText(`${input}\
 could not be written: ${messageOf(error)}`,redactor)))}return notes}var import_node_fs5=require("node:fs"),import_node_path5=require("node:path");var newTag=()=>`bigint${Math.random()}:`;function stringifyExact(value){try{return JSON.stringify(value)}catch{let tag=newTag();
return JSON.stringify(value,(_,each2)=>typeof each2=="bigint"?tag+each2:each2).replace(new RegExp(`"${tag}(-?\\d+)"`,"g"),
"$1")}}var MAX_OUTPUT_BYTES=13e4,MAX_JOB_CHARACTERS=49e4,CUT_NOTICE=`[The log is cut to its end here. The log_file output has a\
ll of it.]
`;function outputsOf(result,verdict,files,logTail){let output=cappedLog(logTail),changed=hostsWith(result,"changed"),totals=Object.
entries(sumCounts(result.hosts)).map(([name,total])=>[name,String(total)]),json=fitJson(MAX_JOB_CHARACTERS-output.length,
{failed_hosts:hostsThatEnded(result,"failed"),unreachable_hosts:hostsThatEnded(result,"unreachable"),incomplete_hosts:hostsThatEnded(
result,"incomplete"),custom_stats:{run:result.customStats.run,hosts:result.customStats.hosts},changed_hosts:changed,rescued_hosts:hostsWith(
result,"rescued"),stats:Object.fromEntries(result.hosts.filter(isInRecap).map(({name,counts})=>[name,counts]))});return{
values:{status:verdict.status,reason:verdict.reason,message:oneLine(verdict.message),exit_code:String(result.exitCode??""),
...Object.fromEntries(totals),unrescued:String(unrescuedCount(result)),has_changes:String(changed.length>0),unchecked:String(
taskCount(planEntries(result,"unchecked"))),unplanned:String(taskCount(result.approval?.unplanned??[])),complete:String(
result.complete),...json.values,ansible_version:result.ansibleVersion??"",duration:String(result.duration),result_file:files.
result,log_file:files.log,summary_file:files.summary,output},notes:json.notes}}function cappedLog(log){let bytes=Buffer.
from(log);return bytes.length<=MAX_OUTPUT_BYTES?log:CUT_NOTICE+lastBytes(bytes,MAX_OUTPUT_BYTES-CUT_NOTICE.length)}function fitJson(allowance,candidates){
let values={},tooLarge=[],left=allowance;for(let[name,value]of Object.entries(candidates)){let json=stringifyExact(value),
fits=json.length<=left&&Buffer.byteLength(json)<=MAX_OUTPUT_BYTES;values[name]=fits?json:"null",fits?left-=json.length:tooLarge.
push(name)}let text=`Too large for an output, and so null: ${tooLarge.join(", ")}. The file at result_file has everythin\
g.`;return{values,notes:tooLarge.length>0?[{level:"warning",text}]:[]}}var MAX_NAME_LENGTH2=200,ZERO_WIDTH_SPACE="\u200B";function longestBacktickRun(text){return(text.match(/`+/g)??[]).reduce(
(longest,run)=>Math.max(longest,run.length),0)}function code(text){let content=cutEnd(oneLine(text),MAX_NAME_LENGTH2)||"\
 ",ticks="`".repeat(longestBacktickRun(content)+1),pad=ticks.length>1?" ":"";return`${ticks}${pad}${content}${pad}${ticks}`}
function codeList(names,max){return listOf(names,max,code)}function codeBlock(text,language="text"){let fence="`".repeat(
Math.max(3,longestBacktickRun(text)+1));return`${fence}${language}
${text.replace(/\n$/,"")}
${fence}`}function prose(text){return oneLine(text).replace(/@(?=\S)|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bGH(?=-\d)/gi,
`$&${ZERO_WIDTH_SPACE}`).replace(/[\\`*[\]|~$#]|(?<![a-z0-9])_|_(?![a-z0-9])|^[-+=]/gi,"\\$&").replace(/^(\d+)([.)])(?= |$)/,
"$1\\$2").replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;")}function table(header,rows,align=[]){let cell=text=>text.
replaceAll("\\|",`\\${ZERO_WIDTH_SPACE}|`).replaceAll("|","\\|"),line=cells=>`| ${cells.map(cell).join(" | ")} |`;return[
line(header),line(header.map((_,index)=>align[index]??"---")),...rows.map(line)].join(`
`)}function folded(label2,body){return`<details><summary>${label2}</summary>

${body}

</details>`}function blocks(...parts){return parts.filter(Boolean).join(`

`)}function warningSection({ansibleWarnings},page){if(!page.showOutput||ansibleWarnings.length===0)return"";let placed=ansibleWarnings.
map(warning2=>{let[,text=warning2,file,line]=/^(.*) Origin: (.+):(\d+)$/.exec(warning2)??[];return{text,places:file?[{file,
line:Number(line)}]:[]}}),groups=groupBy(placed,({text})=>text),list=page.some(groups,page.detail.extras,"warning",group=>{
let places=group.flatMap(each2=>each2.places).map(place=>page.place(place)),text=group[0].text.replace(/(.{60,110}) (?=.{10})/g,
`$1
`);return blocks(page.output(text),places.length>0&&`At ${listOf(places,page.detail.hostNames)}`)});return folded(`Warni\
ngs from Ansible (${groups.length})`,list)}function customStatsSection({customStats},page){let linesOf2=(prefix,values)=>Object.
entries(values).map(([name,value])=>prefix+(Object.hasOwn(customStats.hidden,name)?`${customStats.hidden[name]}: ***`:`${name}\
: ${stringifyExact(value)}`)),lines=[...linesOf2("",customStats.run),...Object.entries(customStats.hosts).flatMap(([host,
values])=>linesOf2(`[${host}] `,values))];return!page.showOutput||lines.length===0?"":folded(`Values from set_stats (${lines.
length})`,page.output(lines.join(`
`)))}function galaxySection({galaxy},page){if(galaxy.length===0||page.detail.extras===0)return"";let line=({kind,name,version})=>`\
- ${kind} ${code(name)} ${version&&code(version)}`.trim();return folded(`From Galaxy (${galaxy.length})`,page.some(galaxy,
page.detail.extras,"item",line,`
`))}var HANDLED=[["rescued","Rescued failures"],["ignored","Ignored failures"],["cleared","Failures cleared by clear_host_er\
rors"],["retried","Failures in earlier attempts"]];function problemSection(result,page){let{fault,inFlight,changedAgain,
skippedPlays,missed}=result,fatal=failuresThatWere(result,"fatal"),causes=causesOf(result),cutShort=hostsThatEnded(result,
"incomplete"),{failures:max}=page.detail;return blocks(...hintsFor(result).map(hint=>`> **Hint:** ${prose(hint)}`),fault?.
file&&`The error is at ${page.place(fault)}.`,fault&&page.output(fault.detail),causes.length>0&&blocks("### Cause",failureList(
causes,max,page),"A rescue ran for this, and ended in a failure below."),fatal.length>0&&blocks("### Failures",failureList(
fatal,max,page)),missed.length>0&&blocks("### Left undone",page.taskList(missed,max)),inFlight.length>0&&blocks("### Run\
ning when it stopped",page.taskList(inFlight,max)),changedAgain.length>0&&blocks("### Changed again by the second run",page.
taskList(changedAgain,max)),cutShort.length>0&&`**Cut short:** ${page.hosts(cutShort)}`,skippedPlays.length>0&&`**Never \
run:** ${codeList(skippedPlays,10)}`)}function handledSection(result,page){return blocks(...HANDLED.map(([outcome,label2])=>{
let failures=failuresThatWere(result,outcome).filter(({isCause})=>!isCause),count=hostCount(failures);return count>0&&folded(
`${label2} (${count})`,failureList(failures,page.detail.extras,page))}))}function failureList(failures,max,page){let tasks=groupBy(
joinAlike(failures),({task,kind})=>kind+taskKey(task)),messagesPerTask=Math.max(1,Math.floor(max/tasks.length));return page.
some(tasks,max,"task",group=>{let[first]=group,verb=first.kind==="unreachable"?"could not reach":"failed on",heading=`${page.
task(first.task)} **${verb}** ${page.hosts(distinctHosts(group))}`;if(group.length===1||!page.showOutput)return blocks(heading,
page.output(failureText(first)));let message=failure=>blocks(`${page.hosts(failure.hosts)}:`,page.output(failureText(failure))),
commonFirst=[...group].sort((a,b)=>b.hosts.length-a.hosts.length);return blocks(heading,page.some(commonFirst,messagesPerTask,
"message",message))})}function attemptSection({attempts},page){if(attempts.length===0)return"";let rows=attempts.map(({hostCount:hostCount2,
duration,recovered,remaining},index)=>[String(index+1),String(hostCount2),formatSeconds(duration),page.hosts(recovered),
page.hosts(remaining)]);return blocks("### Attempts",table(["Attempt","Hosts","Time","Recovered","Not done"],rows))}var MAX_NAMED_AS_ALL=2,Page=class{detail;showOutput;showTimes;#result;constructor(detail,options,result){this.showTimes=
options.showTimes??!0,this.detail=detail,this.showOutput=options.showOutput,this.#result=result}place(location){if(!location.
file)return"";let via=pulledInAt(location,this.#result);return via===void 0?this.#link(location):[code(placeText(location)),
via&&this.#link(via)].filter(Boolean).join(", from ")}#link(location){let[label2,url]=[code(placeText(location)),sourceUrl(
location,this.#result.checkouts)];return url?`[${label2}](${url})`:label2}task(task){return[code(task.name),this.place(task)].
filter(Boolean).join(" at ")}hosts(names){let distinct2=[...new Set(names)];return distinct2.length===this.#result.hosts.
length&&distinct2.length>MAX_NAMED_AS_ALL?`all ${distinct2.length} hosts`:codeList(distinct2,this.detail.hostNames)}taskList(entries,max){
let line=({task,hosts})=>`- ${this.task(task)} on ${this.hosts(hosts)}`;return this.some(entries,max,"task",line,`
`)}output(text,language){return this.showOutput&&text?codeBlock(cutMiddle(text,this.detail.textLength),language):""}some(items,max,noun,render,separator=`\


`){return[items.slice(0,max).map(render).join(separator),leftOut(items.length-max,noun)].filter(Boolean).join(`

`)}};function leftOut(count,noun){return count>0?`_${plural(count,`more ${noun}`)} left out here; the result file has th\
em all._`:""}var STATE_LABELS={failed:"\u274C failed",unreachable:"\u{1F50C} unreachable",incomplete:"\u23F9\uFE0F cut short",ok:"\u2705 o\
k"},MAX_UNFOLDED_HOSTS=15;function worstFirst(a,b){let has=name=>Math.sign(b.counts[name])-Math.sign(a.counts[name]);return HOST_STATES.
indexOf(a.state)-HOST_STATES.indexOf(b.state)||has("rescued")||has("ignored")||has("changed")}function hostSection({hosts,
checkMode},page){if(hosts.length===0)return"";let cells=counts=>COUNT_NAMES.map(name=>String(counts[name])),label2=(state,{
changed})=>state==="ok"&&checkMode&&changed>0?"\u{1F4DD} would change":STATE_LABELS[state],rows=hosts.toSorted(worstFirst).
slice(0,page.detail.hostRows).map(({name,state,counts})=>[code(name),label2(state,counts),...cells(counts)]);hosts.length>
1&&rows.push(["**Total**","",...cells(sumCounts(hosts))]);let body=blocks("Each number counts tasks.",table(["Host","End\
ed",...COUNT_NAMES],rows,["---","---",...COUNT_NAMES.map(()=>"--:")]),leftOut(hosts.length-page.detail.hostRows,"host"));
return hosts.some(({state})=>state!=="ok")&&hosts.length<=MAX_UNFOLDED_HOSTS?blocks("### Hosts",body):folded(`Hosts (${hosts.
length})`,body)}function splitTaskName(full){let[prefix="",role=""]=/^([\w./-]+) : /.exec(full)??[];return{role,name:full.slice(prefix.length)}}var MAX_UNFOLDED_TASKS=10,MAX_UNFOLDED_FILES=20,OMITTED={binary:"The content is binary.",large:"The diff is too large to\
 show. The log may have it.",no_log:"There is no diff: the task is no_log."},BY_IDENTITY={no_log:"no_log",tag:"tagged pl\
an_varies"},byTask2=entries=>groupBy(entries,({task})=>taskKey(task)),roleOf=({task})=>splitTaskName(task.name).role;function planSection(result,page){
if(!result.checkMode)return"";let[unchecked,quiet,ran]=[planEntries(result,"unchecked"),planEntries(result,"quiet"),planEntries(
result,"ran")],changes=previewedChanges(result),tasks=entries=>plural(taskCount(entries),"task"),list=(entries,max)=>taskBlocks(
entries,result,page,max);return blocks(unchecked.length>0&&blocks(`### \u26A0\uFE0F ${tasks(unchecked)} could not be pre\
viewed`,"A real run would run these, and they could change anything.",list(unchecked,page.detail.planTasks)),ran.length>
0&&blocks(`### ${tasks(ran)} changed for real`,"These have `check_mode: false`.",list(ran,page.detail.planTasks)),changes.
length>0&&blocks(`### ${tasks(changes)} would change`,fileTable(result.diffs,page),roleBlocks(changes,result,page)),identityLine(
result,page),quiet.length>0&&folded(`${tasks(quiet)} with changed_when: false, skipped by check mode`,blocks("Give these\
 `check_mode: false`, so that later tasks whose conditions read their results can be previewed.",list(quiet,page.detail.
extras))))}function approvalSection(result,page){let{outside=[],unplanned=[]}=result.approval??{},part=(title,entries)=>entries.
length>0&&blocks(`### ${title}`,taskBlocks(entries,result,page,page.detail.planTasks));return blocks(part("New since the\
 approved plan",outside.filter(({isNew})=>isNew)),part("Different from the approved plan",outside.filter(({isNew})=>!isNew)),
part("\u26A0\uFE0F Changed outside the plan",unplanned))}function changeSection(result,page){return result.checkMode||result.
changes.length===0?"":folded(`${plural(taskCount(result.changes),"task")} changed`,taskBlocks(result.changes,result,page,
page.detail.extras))}function roleBlocks(changes,result,page){let shown=changes.slice(0,page.detail.planTasks),roles=groupBy(
shown,roleOf),role=group=>{let[name,body]=[roleOf(group[0]),taskBlocks(group,result,page,1/0)],label2=`${name?`Role <cod\
e>${name}</code>`:"The playbook's own"}: ${plural(taskCount(group),"task")}`;return changes.length>MAX_UNFOLDED_TASKS?folded(
label2,body):roles.length>1||name?blocks(`#### ${label2}`,body):body};return blocks(...roles.map(role),leftOut(changes.length-
shown.length,"task"))}function taskBlocks(entries,result,page,max){let keyed=all=>indexBy(all,({task})=>taskKey(task)),[
diffsByTask,previewsByTask]=[keyed(result.diffs),keyed(planEntries(result,"change"))],block=group=>{let[key,hosts]=[taskKey(
group[0].task),distinctHosts(group)],own=new Set(hosts),diffs=(diffsByTask.get(key)??[]).filter(diff=>diff.hosts.some(host=>own.
has(host))),on=some=>new Set(some).size<hosts.length?` on ${page.hosts(some)}`:"",described=group[0].shown===void 0?previewsByTask.
get(key)??[]:group,body=diffs.length>0?diffBlocks(diffs,page,on):commandBlocks(described,page,on);return`- ${page.task(group[0].
task)} on ${page.hosts(hosts)}${body&&`

${body.replace(/^(?=.)/gm,"  ")}
`}`};return page.some(byTask2(entries),max,"task",block,`
`)}function commandBlocks(entries,page,on){if(!page.showOutput||page.detail.perTask===0)return"";let variants=groupBy(entries.
filter(({shown})=>shown),({hosts})=>hosts.join());return page.some(variants,page.detail.perTask,"variant",alike=>blocks(
on(alike[0].hosts).trim().replace(/.+/,"$&:"),page.output(alike.map(({shown})=>shown).join(`
`))))}function diffBlocks(diffs,page,on){return page.detail.perTask===0?"":page.some(diffs,page.detail.perTask,"diff",diff=>{
let{hosts,text,omitted,attributes}=diff,heading=`${diff.path?code(fileOf(diff)):""}${on(hosts)}`.trim();if(attributes)return`${heading}\
: ${code(attributes)}`;if(!page.showOutput)return heading&&`${heading} ${lineCounts([diff])}`.trim();let remark=omitted&&
`_${text?"The diff is cut here. The log has all of it.":OMITTED[omitted]}_`;return blocks(heading,page.output(text,"diff"),
remark)})}function lineCounts(diffs){let byHost=new Map;for(let{hosts,added,removed}of diffs.filter(({attributes})=>!attributes))
for(let host of hosts)byHost.set(host,[(byHost.get(host)?.[0]??0)+added,(byHost.get(host)?.[1]??0)+removed]);let most=at=>[
...byHost.values()].reduce((max,counts)=>Math.max(max,counts[at]),0);return most(0)+most(1)>0?`+${most(0)} \u2212${most(
1)}`:""}function fileTable(diffs,page){let files=groupBy(diffs.filter(({path})=>path),fileOf);if(files.length===0||page.
detail.extras===0)return"";let rows=files.slice(0,page.detail.planTasks).map(group=>{let attributes=[...new Set(group.map(
diff=>diff.attributes).filter(Boolean))],change=[lineCounts(group),codeList(attributes,2)].filter(Boolean).join(", ")||(group[0].
omitted??"");return[code(fileOf(group[0])),change,page.hosts(distinctHosts(group))]}),body=blocks(table(["File","Change",
"Hosts"],rows),leftOut(files.length-rows.length,"file"));return files.length>MAX_UNFOLDED_FILES?folded(plural(files.length,
"file"),body):body}function identityLine({plans},page){let entries=plans.flatMap(plan=>plan.entries).filter(({kind})=>kind!==
"quiet"),clauses=Object.entries(BY_IDENTITY).flatMap(([match,why])=>{let names=[...new Set(entries.filter(entry=>entry.match===
match).map(({task})=>task.name))];return names.length>0?[`${codeList(names,page.detail.hostNames)} (${why})`]:[]});return clauses.
length>0?`An apply matches these by identity, whatever their content: ${clauses.join("; ")}.`:""}var SLOWEST_TASKS=10,TIMELINE_PLAYS=30,MAX_LABEL_LENGTH=50;function timeSection(result,page){let slowest=result.tasks.toSorted(
(a,b)=>b.duration-a.duration).slice(0,SLOWEST_TASKS);if(slowest.length===0||page.detail.extras===0||!page.showTimes)return"";
let rows=slowest.map(task=>[formatSeconds(task.duration),code(task.name),page.place(task)]);return folded("Slowest tasks\
 and timeline",blocks(table(["Time","Task","Where"],rows,["--:"]),codeBlock(timeline(result,slowest),"mermaid")))}function label(mark,name){
return`${mark} ${cutEnd(oneLine(name.replace(/[^\p{L}\p{N} ._,/()+=?!'-]/gu," ")),MAX_LABEL_LENGTH)}`.trim()}function bar(name,{
start,duration},style=""){let from=Math.max(0,Math.round(start*1e3));return`  ${name} :${style}${from}, ${Math.max(1,Math.
round(duration*1e3))}ms`}function partsOf(play,hosts){return play.batches.length<2?[play]:play.batches.map((batch,index)=>{
let who=batch.hosts.length===1?hosts[batch.hosts[0]??0]?.name:plural(batch.hosts.length,"host");return{...batch,name:`${cutEnd(
play.name,20)} ${index+1}/${play.batches.length} (${who})`}})}function timeline({plays,duration,attempts,hosts},slowest){
let parts=plays.flatMap(play=>partsOf(play,hosts)),longest=new Set(parts.toSorted((a,b)=>b.duration-a.duration).slice(0,
TIMELINE_PLAYS)),inBatches=new Set(plays.filter(({batches})=>batches.length>1).map(({name})=>name)),long=slowest.filter(
task=>task.duration>=duration/50&&!inBatches.has(task.play)&&attempts.length===0).sort((a,b)=>a.start-b.start);return["g\
antt","  dateFormat x",`  axisFormat ${duration<3600?"%M:%S":"%H:%M"}`,...duration<15?["  tickInterval 1second"]:[],"  t\
odayMarker off","  section Plays",...parts.filter(part=>longest.has(part)).map(part=>bar(label("\u25B8",part.name),part,
"active, ")),...long.length>0?["  section Long tasks"]:[],...long.map(task=>bar(label("\xB7",task.name),task))].join(`
`)}var MAX_SUMMARY_BYTES=1e6,DETAIL_LEVELS=[{failures:100,hostRows:1e3,extras:200,planTasks:1e3,perTask:50,hostNames:20,textLength:2e4},
{failures:100,hostRows:200,extras:30,planTasks:500,perTask:10,hostNames:10,textLength:4e3},{failures:50,hostRows:30,extras:10,
planTasks:300,perTask:3,hostNames:5,textLength:1e3},{failures:30,hostRows:15,extras:5,planTasks:300,perTask:1,hostNames:3,
textLength:300},{failures:15,hostRows:15,extras:3,planTasks:250,perTask:0,hostNames:3,textLength:600},{failures:15,hostRows:15,
extras:3,planTasks:50,perTask:0,hostNames:3,textLength:600},{failures:3,hostRows:0,extras:0,planTasks:3,perTask:0,hostNames:1,
textLength:200}],ICONS={success:"\u2705",failure:"\u274C",cancelled:"\u23F9\uFE0F"},SECTIONS=[problemSection,approvalSection,
planSection,attemptSection,hostSection,changeSection,handledSection,warningSection,customStatsSection,galaxySection,timeSection];
function summaryOf(result,verdict,notes,options){let[headline,...problems]=linesOf(verdict.headline??verdict.message).map(
line=>prose(cutEnd(line,1e3))),typos=result.unmatched.map(each2=>warning(`${unmatchedText(each2)}.`)),markdown="";for(let detail of DETAIL_LEVELS){
let page=new Page(detail,options,result),shortened=detail!==DETAIL_LEVELS[0];if(markdown=`${blocks(`## ${iconOf(result,verdict)}\
 ${prose(cutEnd(result.title,200))}`,`**${headline}**`,problems.map(problem=>`- ${problem}`).join(`
`),facts(result,verdict),targetLine(result),page.some([...typos,...notes],detail.failures,"note",noteLine,`
`),...SECTIONS.map(section=>section(result,page)),shortened&&"_Some detail is left out to fit GitHub's size limit. The r\
esult file has all of it._")}

`,Buffer.byteLength(markdown)<=options.maxBytes)break}return markdown}function iconOf(result,{status}){return status==="\
success"&&planEntries(result,"unchecked").length>0?"\u26A0\uFE0F":ICONS[status]}function targetLine({checkMode,approval,
target,checkouts,plans}){if(!checkMode&&!approval)return"";let item=(label2,names)=>names?.length?`${label2} ${codeList(
names,5)}`:"",items=[item("inventory",target?.inventory??plans.flatMap(({inventory})=>inventory)),item("limit",target?.limit),
item("tags",target?.tags),item("skipping",target?.skipTags),item("commit",checkouts.slice(0,1).flatMap(({commit})=>commit?.
slice(0,7)??[])),plans.some(({withDiffs,entries})=>!withDiffs&&entries.length>0)&&"no diffs"].filter(Boolean);return items.
length>0?`For ${items.join(" \xB7 ")}`:""}function noteLine({level,text}){return`- ${level==="warning"?"\u26A0\uFE0F":"\u2139\
\uFE0F"} ${prose(cutEnd(text,500))}`}function facts(result,verdict){let counts=Object.entries(sumCounts(result.hosts)).filter(
([,total])=>total>0).map(([name,total])=>`${total} ${name}`).join(", ");return[verdict.reason!=="none"&&`Reason ${code(verdict.
reason)}`,result.checkMode&&"Check mode",result.shard&&`Shard ${result.shard.index}/${result.shard.total}`,counts&&`Task\
 results${result.complete?"":" so far"}: ${counts}`,result.exitCode&&`exit code ${result.exitCode}`,formatSeconds(result.
duration),result.ansibleVersion&&`ansible-core ${prose(cutEnd(result.ansibleVersion,100))}`].filter(Boolean).join(" \xB7 ")}var SCHEMA=1;function serialiseResult(result,{status,reason,message}){let totals={...sumCounts(result.hosts),unrescued:unrescuedCount(
result)};return`${stringifyExact({schema:SCHEMA,status,reason,message,totals,...result})}
`}var SPARE_BYTES=128*1024;function writeReport(bare,settings,files,context){let{log,stopper}=context;log.flush(),log.endLine(),
restoreFolder(files,context);let verdict=judge(bare,settings.gates);context.debug(()=>`Verdict: ${verdict.reason}, with \
the gates ${JSON.stringify(settings.gates)}.`);let outputs=outputsOf(bare,verdict,files,log.file.tail(2*MAX_OUTPUT_BYTES)),
compose=()=>{let result2={...bare,notes:[...housekeepingNotes(context),...bare.notes]},notes2=[...verdict.notes,...result2.
notes,...outputs.notes],summary2=summaryOf(result2,verdict,notes2,{showOutput:!0,maxBytes:MAX_SUMMARY_BYTES});return{result:result2,
notes:notes2,summary:summary2,json:serialiseResult(result2,verdict)}},composed=compose(),needed=[composed.json,composed.
summary,composed.summary,...Object.values(outputs.values)].reduce((sum,text)=>sum+Buffer.byteLength(text),SPARE_BYTES),known=context.
mishaps.length;context.attempt("The disk could not be checked for room",()=>{log.file.makeRoom(needed)&&(composed=compose())}),
log.file.close();let{result,notes,summary,json}=composed;for(let[path,content]of Object.entries({[files.result]:json,[files.
summary]:summary}))context.attempt(`${path} could not be written`,()=>(0,import_node_fs5.writeFileSync)(path,content,{mode:384}));
return notes.push(...context.mishaps.slice(known).map(warning)),{settings,result,verdict,notes,outputs:outputs.values,files,
summary,colour:log.colour,cancelled:stopper.cancelled}}function restoreFolder(files,context){(0,import_node_fs5.existsSync)(
files.log)||(context.mishaps.push("The run removed the step's temporary files. The log was put back."),context.attempt("\
The log could not be put back",()=>{(0,import_node_fs5.mkdirSync)((0,import_node_path5.dirname)(files.log),{recursive:!0,
mode:448}),context.log.file.restore()}))}function housekeepingNotes({log,stopper,mishaps,redactor}){return[...log.file.problem?
[`The log file is cut short: ${log.file.problem}`]:[],...stopper.survivors.length>0?[`These processes could not be stopp\
ed: ${stopper.survivors.join(", ")}.`]:[],...mishaps].map(text=>warning(cleanText(text,redactor)))}var CHANGES_NO_HOST=["add_host","group_by"],reallyRan=fresh=>joinDistinctHosts(planEntries(fresh,"ran").map(({task,hosts})=>({
task,hosts})));function withheld(fresh,check){let outside=check?.outside??[],changes=reallyRan(fresh),[real,refused]=[changes,
outside].map(entries=>groupedHosts(entries)),timesChanged=host=>[...real?.values()??[]].filter(hosts=>hosts.has(host)).length;
return{...fresh,hosts:fresh.hosts.map(host=>({...host,counts:{...host.counts,changed:timesChanged(host.name)}})),tasks:fresh.
tasks.map(task=>real?.has(taskKey(task))?task:{...task,marks:task.marks.replaceAll("c","w")}),changes,diffs:fresh.diffs.
map(diff=>({...diff,hosts:diff.hosts.filter(host=>refused?.get(taskKey(diff.task))?.has(host))})).filter(({hosts})=>hosts.
length>0),plans:[],approval:{applied:!1,outside,unplanned:[]}}}function applied(result,fresh,runs,check){let leftOut2=fresh.
hosts.filter(({state})=>state!=="ok").map(host=>({...host,counts:{...host.counts,changed:0}})),after={hosts:[...result.hosts,
...leftOut2].sort(byName),startedAt:result.startedAt},fromPlan={...fresh,failures:failuresThatWere(fresh,"fatal"),changes:reallyRan(
fresh),diffs:[],plans:[]};return{...result,...after,...joinLists([fromPlan,result]),...joinTimelines([result],after,"apa\
rt"),matched:result.matched||fresh.matched,approval:{applied:!0,outside:[],unplanned:unplannedIn(runs,check)}}}function groupedHosts(entries){
let groups=groupBy(entries,({task})=>taskKey(task));return new Map(groups.map(group=>[taskKey(group[0].task),new Set(group.
flatMap(({hosts})=>hosts))]))}function unplannedIn(runs,check){let trailsOf=run=>new Map(run.tasks.map(task=>[taskKey(task.
ref),task])),planned=new Set;for(let run of runs.filter(({purpose})=>purpose==="plan")){let trails=trailsOf(run);for(let{
task,hosts,once}of run.result.plans.flatMap(({entries})=>entries))for(let host of once?[""]:hosts)planned.add(trails.get(
taskKey(task))?.site+host)}let attempts=runs.filter(({purpose})=>purpose==="attempt"),byIdentity=groupBy(attempts.flatMap(
({tasks})=>tasks),({identity})=>identity),ambiguous=new Set(byIdentity.filter(group=>distinct(group.map(({site})=>site)).
length>1).map(([task])=>task.identity));return joinDistinctHosts(attempts.flatMap(run=>{let trails=trailsOf(run);return run.
result.changes.map(({task,hosts})=>{let{site="",identity="",once=!1,action=""}=trails.get(taskKey(task))??{},isPlanned=host=>CHANGES_NO_HOST.
includes(action)||planned.has(site+(once?"":host))||!ambiguous.has(identity)&&check.hasTask(identity,host);return{task,hosts:hosts.
filter(host=>!isPlanned(host))}})}))}function applySecondRun(first,second){let endings=new Map(second.hosts.filter(({state})=>state!=="ok").map(({name,state})=>[
name,state])),known=new Set(first.hosts.map(({name})=>name)),fatal=[...causesOf(second),...failuresThatWere(second,"fata\
l")],wentWrong=second.exitCode!==0||endings.size>0||second.fault!==null,notes=[...second.notes];wentWrong&&notes.push({level:"\
warning",text:"The first run passed. The idempotence run did not finish well."});let hosts=[...first.hosts.map(host=>({...host,
state:endings.get(host.name)??host.state})),...second.hosts.filter(({name})=>endings.has(name)&&!known.has(name))].sort(
byName);return{...first,...joinLists([first,{...second,failures:fatal,changes:[],diffs:[],notes}]),...joinTimelines([first],
{hosts,startedAt:first.startedAt},"apart"),hosts,skippedPlays:[...first.skippedPlays,...second.skippedPlays],brokeOnSecondRun:[
...endings.keys()],changedAgain:second.changes,exitCode:wentWrong?second.exitCode:first.exitCode,complete:second.complete,
fault:second.fault}}function addRetryStats(before,retry){let isNew=([name])=>!Object.hasOwn(before.run,name);return{run:{...retry.run,...before.
run},hosts:{...before.hosts,...retry.hosts},aggregated:distinct([...before.aggregated,...retry.aggregated]),hidden:{...before.
hidden,...retry.hidden},ownShare:{...before.ownShare,...Object.fromEntries(Object.entries(retry.ownShare).filter(isNew))}}}var itemKey=(hostNumber,round)=>`${hostNumber} ${round}`;var SUCCEEDED=[MARK.ok,MARK.changed,MARK.unchecked,MARK.idle],FAILED=[MARK.failed,MARK.unreachable,MARK.rescued,MARK.ignored],
RAN=[...SUCCEEDED,...FAILED],Ledger=class{run;#bySite;constructor(run){this.run=run,this.#bySite=indexBy(run.tasks,({site})=>site)}at(site){
return this.#bySite.get(site)??[]}marks(task,host){let number=this.run.hostNumbers.get(host)??-1;return task.rounds.map(
round=>round[number]??0).filter(mark=>mark!==0)}skippedItems(task,host,round){return task.skippedItems.get(itemKey(this.
run.hostNumbers.get(host)??-1,round))??[]}had(host,position){let play=this.run.plays[position];return!!play?.began&&play.
hosts.has(host)}finished(host,position){return this.had(host,position)&&position<(this.run.halts.get(host)?.play??1/0)}};
function playDebt(host,name,position){let isPaidBy=retry=>retry.finished(host,position);return{kind:"play",task:playRef(
name),play:position,isPaidBy}}var playRef=name=>({play:name,name,file:null,line:null});function debtsOf(host,ledger){let{
halts,tasks,plays}=ledger.run,halt=halts.get(host);if(!halt)return[];let waiting=tasks.filter(task=>task.handler&&task.play>=
halt.play&&isWaiting(task,host,ledger));return[...halt.stumbles.map(stumble=>stumbleDebt(host,stumble,ledger)),...waiting.
map(handler=>handlerDebt(host,handler)),...plays.flatMap(({name,hosts},position)=>position>=halt.play&&hosts.has(host)?[
playDebt(host,name,position)]:[])]}var ranAnywhere=task=>task.rounds.some(round=>RAN.some(mark=>round.includes(mark)));function isWaiting(handler,host,ledger){
return ledger.marks(handler,host).at(-1)===MARK.notified&&!(handler.once&&ranAnywhere(handler))}function handlerDebt(host,handler){
let hadItsTurn=mark=>RAN.includes(mark)||mark===MARK.skipped;return{kind:"handler",task:handler.ref,play:handler.play,isPaidBy:retry=>retry.
at(handler.site).some(task=>task.once&&ranAnywhere(task)||retry.marks(task,host).some(hadItsTurn))}}function stumbleDebt(host,stumble,earlier){
let marksIn=(retry,each2)=>marksAgain(host,each2,earlier,retry),came=(retry,each2,marks)=>marksIn(retry,each2).some(mark=>marks.
includes(mark)),guardHeld=(retry,each2)=>each2.task.guard&&retry.had(host,each2.task.play)&&!came(retry,each2,FAILED),isGone=(retry,each2)=>came(
retry,each2,SUCCEEDED)||(each2.cause?isGone(retry,each2.cause):guardHeld(retry,each2)),first=each2=>each2.cause?first(each2.
cause):each2,{task}=stumble.task.guard?first(stumble):stumble;return{kind:task.handler?"handler":"task",task:task.ref,play:task.
play,isPaidBy:retry=>came(retry,stumble,stumble.task.guard?[...RAN,MARK.skipped]:RAN)||isGone(retry,stumble)}}function marksAgain(host,{
task,round,items},earlier,retry){let otherNames=earlier.at(task.site).filter(other=>other!==task&&earlier.marks(other,host).
length>0).map(({ref})=>ref.name);return retry.at(task.site).filter(({ref})=>!otherNames.includes(ref.name)).flatMap(again=>{
if(again.once)return again.rounds.flatMap(marks2=>RAN.filter(mark=>marks2.includes(mark)));let marks=retry.marks(again,host);
return again.handler?marks:retry.skippedItems(again,host,round).some(item=>items.includes(item))?[MARK.skipped]:marks.slice(
round,round+1)})}var RETRY_ON=["unreachable","failed"];function hostsToRetry(result,retryOn){if(result.fault||!result.complete)return[];let ended=states=>states.
flatMap(state=>hostsThatEnded(result,state)),wanted=ended(retryOn),cutShort=ended(["incomplete"]),blocked=cutShort.length>
0&&ended(RETRY_ON).length>wanted.length;return wanted.length===0||blocked?[]:[...wanted,...cutShort].sort()}var notOk=hosts=>hosts.
filter(({state})=>state!=="ok").map(({name})=>name);function attemptOf(result,recovered,remaining){return{hostCount:result.
hosts.length,exitCode:result.exitCode,duration:result.duration,recovered,remaining}}function applyRetries(result,first,retries){
if(retries.length===0)return result;let ledger=new Ledger(first),debts=new Map(notOk(result.hosts).map(host=>[host,debtsOf(
host,ledger)])),attempts=[attemptOf(result,[],notOk(result.hosts))];return retries.reduce(applyRetry,{result:{...result,
attempts},ledgers:[ledger],debts}).result}function applyRetry({result:before,ledgers,debts:owed},run){let[retry,ledger]=[
run.result,new Ledger(run)],hosts=new Map(before.hosts.map(host=>[host.name,host])),debts=new Map(owed),redone=new Set;for(let host of retry.
hosts){let[{name},earlier]=[host,hosts.get(host.name)],unpaid=(owed.get(name)??[]).filter(debt=>!debt.isPaidBy(ledger));
debts.set(name,[...unpaid,...debtsOf(name,ledger)]);let hasFailed=host.state==="failed"||host.state==="unreachable",isUnreached=!isInRecap(
host)||unpaid.some(({kind,play})=>kind!=="play"&&!ledger.had(name,play));earlier&&earlier.state!=="incomplete"&&!hasFailed&&
isUnreached||(redone.add(name),hosts.set(name,host.state==="ok"&&unpaid.length>0?{...host,state:"incomplete"}:host))}let overlooked=playsOverlooked(
run,ledgers).filter(([name])=>hosts.get(name)?.state==="ok");for(let[name,debt]of overlooked)hosts.set(name,{...hosts.get(
name),state:"incomplete"}),debts.set(name,[...debts.get(name)??[],debt]);let after={hosts:[...hosts.values()].sort(byName),
startedAt:before.startedAt},remaining=notOk(after.hosts),recovered=[...redone].filter(name=>owed.has(name)&&hosts.get(name)?.
state==="ok"),all=[...ledgers,ledger];return{result:{...before,...after,...joinLists([{...before,failures:superseded(before.
failures,redone)},retry]),...joinTimelines([before,retry],after,"attempts"),exitCode:retry.exitCode===0&&RETRY_ON.some(state=>after.
hosts.some(host=>host.state===state))?before.exitCode:retry.exitCode,complete:retry.complete,fault:retry.fault,skippedPlays:playsNeverBegun(
all),missed:missedBy(after.hosts,debts,ledger),customStats:addRetryStats(before.customStats,retry.customStats),attempts:[
...before.attempts,attemptOf(retry,recovered,remaining)]},ledgers:all,debts}}function playsOverlooked(run,earlier){return run.
plays.flatMap(({name,passedOn},position)=>passedOn.filter(host=>!earlier.some(ledger=>ledger.had(host,position))).map(host=>[
host,playDebt(host,name,position)]))}function superseded(failures,redone){let later=failure=>failure.isCause?{isCause:!1}:
{outcome:"retried"};return failures.flatMap(failure=>failure.outcome==="fatal"||failure.isCause?[{...failure,hosts:failure.
hosts.filter(name=>!redone.has(name))},{...failure,hosts:failure.hosts.filter(name=>redone.has(name)),...later(failure)}]:
[failure])}function playsNeverBegun(ledgers){let began=position=>ledgers.some(({run})=>run.plays[position]?.began),open=ledgers.
flatMap(({run})=>run.plays.filter(({open:open2},position)=>open2&&!began(position)));return distinct(open.map(({name})=>name))}
function missedBy(hosts,debts,last){let owing=hosts.filter(({name,state})=>state==="incomplete"&&!last.run.halts.has(name));
return joinDistinctHosts(owing.flatMap(({name})=>(debts.get(name)??[]).map(({kind,task})=>({kind,task,hosts:[name]}))))}var IMPLICIT_LOCALHOST=["localhost","127.0.0.1","::1"];function noteLimitedPlays({result,plays},share,index){let others=new Set(share?.others),isLocal=host=>IMPLICIT_LOCALHOST.
includes(host)&&!others.has(host),inLaterShard=index!==void 0&&index>1,local=plays.filter(({outsideLimit})=>outsideLimit.
some(isLocal)),notes=local.map(({name:play})=>inLaterShard?{level:"notice",text:`The play "${play}" is on the implicit l\
ocalhost, which belongs to shard 1.`}:{level:"warning",text:`The play "${play}" did not run, because the limit leaves ou\
t localhost.`}),elsewhere=plays.some(({outsideLimit})=>outsideLimit.some(host=>others.has(host)));return{...result,matched:result.
matched||elsewhere||inLaterShard&&local.length>0,notes:[...result.notes,...notes]}}function passedOnBy(runs,{hosts}){let own=new Set(
hosts.map(({name})=>name)),entries=runs.filter(({purpose})=>purpose==="attempt").flatMap(({plays})=>plays.map(({name,passedOn},position)=>({
play:name,position,hosts:passedOn.filter(host=>!own.has(host))})));return distinct(entries.filter(entry=>entry.hosts.length>
0))}function attemptsOf({runs,share,about},wanted){let[first,...retries]=runs.filter(({purpose})=>purpose===wanted);return first&&
applyRetries(noteLimitedPlays(first,share,about.shard?.index),first,retries)}function combine(step){let{about,duration,share,
runs,fault,notes,check}=step,[fresh,attempted]=[attemptsOf(step,"plan"),attemptsOf(step,"attempt")],second=runs.find(({purpose})=>purpose===
"idempotence"),deployed=attempted&&second?applySecondRun(attempted,second.result):attempted,result=deployed??emptyResult(
{complete:!0,matched:share!==void 0});return fresh&&(result=deployed&&check?applied(deployed,fresh,runs,check):withheld(
fresh,check)),{...result,...about,...joinTimelines([result],{hosts:result.hosts,startedAt:about.startedAt},"apart"),...fault&&
{fault,complete:!1},duration,galaxy:step.galaxy??[],shard:about.shard&&{...about.shard,fleet:share?.fleet??null},passedOn:share?
passedOnBy(runs,result):[],notes:[...result.notes,...notes]}}function rehearse(settings){let span={start:0,duration:1},tiny=emptyResult({complete:!0,matched:!0,exitCode:0,hosts:[{name:"\
host",state:"ok",counts:countsFrom([1])}],plays:[{name:"play",position:0,hostCount:1,batches:[],...span}],tasks:[{play:"\
play",name:"task",file:"site.yml",line:1,handler:!1,marks:"o",...span}]});combine({about:tiny,duration:1,runs:[],fault:null,
notes:[]});let result=redactResult(tiny,{text:String,data:String,value:String,isSecret:()=>!1}),verdict=judge(result,settings.
gates);outputsOf(result,verdict,{result:"",log:"",summary:""},""),summaryOf(result,verdict,[],{showOutput:!0,maxBytes:MAX_SUMMARY_BYTES}),
serialiseResult(result,verdict),lastWordsOf({settings,result,verdict},[])}async function reportOn(result,raw,settings,files,context){let{redactor}=context,title=settings.report.title||result.playbooks.
join(", ")||"Ansible",places=placesOf(result,settings,context),cleaners={text:text=>cleanText(text,redactor),data:text=>cleanText(
text,redactor,"data"),value:text=>redactor.data(text),isSecret:text=>redactor.text(text)!==text},vouched=redactor.hasMissedSecrets?
withoutHostText(result):result,redacted=redactResult({...vouched,title,...places},cleaners),report={...writeReport(redacted,
settings.report,files,context),aim:aimOf(raw,redacted,cleaners.data)};return report.notes.push(...await writeAskedReports(
report,context)),{...report,publish:async()=>lastWordsOf(report,await publish(report))}}function placesOf(result,settings,context){
if(result.checkouts.length>0)return{checkouts:result.checkouts,origins:result.origins};let{workspace}=context.frontend,checkouts=checkoutsOf(
filesIn(result,settings,context),workspace);return{checkouts,origins:foreignOrigins(result.origins,checkouts,workspace)}}
function filesIn({playbooks,tasks,unmatched,fault},{directory},context){let places=[...tasks,...unmatched,...fault?[fault]:
[]];return[...playbooks.map(context.locatorFrom(directory)),...places.flatMap(({file})=>file??[])]}function aimOf(raw,{target},redact){
let{directory,inventory,limit,tags,skip_tags,extra_vars,options,configuration,merge}=raw,details=[directory,inventory,limit,
tags,skip_tags,extra_vars,options,configuration,merge];return{place:raw.title?.trim()?"":JSON.stringify([redact(directory?.
trim()??""),target?.inventory]),details:details.map((text="")=>redact(text)).join("\0")}}0&&(module.exports={attemptsOf,combine,hostsToRetry,judge,rehearse,reportOn});
