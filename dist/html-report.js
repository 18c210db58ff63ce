"use strict";var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var html_report_exports={};__export(html_report_exports,{htmlOf:()=>htmlOf});module.exports=__toCommonJS(html_report_exports);var createHash=algorithm=>require("node:crypto").createHash(algorithm);var import_node_fs=require("node:fs"),import_node_path2=require("node:path");function taskKey({play,name,file,line}){return JSON.stringify([play,name,file,line])}function indexBy(items,keyOf){let groups=new Map;
for(let item of items){let key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}
function groupBy(items,keyOf){return[...indexBy(items,keyOf).values()]}function failureText({noLog,message,stderr,stdout,rc}){if(noLog)return"The details are hidden by no_log.";let head=rc===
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
t>")}var HOST_STATES=["failed","unreachable","incomplete","ok"];function hostsThatEnded(result,state){return result.hosts.filter(host=>host.state===state).map(host=>host.name)}function failuresThatWere(result,outcome){
return result.failures.filter(failure=>failure.outcome===outcome)}function causesOf({failures}){return failures.filter(({isCause})=>isCause)}function planEntries({plans},kind){return plans.flatMap(({entries})=>entries.filter(entry=>entry.kind===kind))}var fileOf=({path})=>path.replace(/ \((?:content|file attributes)\)$/,"");var HINTS=[[/no vault secrets (found|are available)|vault (password|secret) must be specified|undecryptable variable/i,"\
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
([,hint])=>hint)}var import_node_path=require("node:path");function isInWorkspace(location){return location.file!==null&&!(0,import_node_path.isAbsolute)(location.file)}function checkoutOf(file,checkouts){
let holders=checkouts.filter(({path})=>path===""||file.startsWith(`${path}/`)),[checkout]=holders.sort((a,b)=>b.path.length-
a.path.length);return checkout&&{checkout,path:checkout.path?file.slice(checkout.path.length+1):file}}function sourceUrl(location,checkouts){
let found=isInWorkspace(location)?checkoutOf(location.file,checkouts):void 0;if(!found?.checkout.url)return;let escaped=character=>[
...new TextEncoder().encode(character)].map(byte=>`%${byte.toString(16).toUpperCase().padStart(2,"0")}`).join("");return`${found.
checkout.url}/${found.path.replace(/[^\w./-]/gu,escaped)}${location.line?`#L${location.line}`:""}`}function pulledInAt({
file,play},{origins}){let known=origins.filter(origin2=>origin2.file===file),origin=known.find(each=>each.play===play)??
known[0];return origin&&(origin.via[0]??null)}var placeText=({file,line})=>file&&line?`${file}:${line}`:file??"";var LETTERS={running:"x",failed:"f",unreachable:"u",notified:"n",rescued:"r",ignored:"i",changed:"c",withheld:"w",unchecked:"\
k",ok:"o",idle:"p",skipped:"s"},NOTHING="-",MARK=Object.fromEntries(Object.entries(LETTERS).map(([name,letter])=>[name,letter.
charCodeAt(0)])),WEIGHTS=new Uint8Array(128);for(let[rank,mark]of Object.values(MARK).reverse().entries())WEIGHTS[mark]=
rank+1;function moreTelling(a,b){return(WEIGHTS[b]??0)>(WEIGHTS[a]??0)?b:a}function encodeMarks(marks){let parts=[];for(let from=0,
to=0;from<marks.length;from=to){let mark=marks[from]??0;for(;marks[to]===mark;)to++;if(mark===0&&to===marks.length)break;
parts.push((mark===0?NOTHING:String.fromCharCode(mark))+(to-from>1?to-from:""))}return parts.join("")}function decodeMarks(text,hostCount2){
let marks=new Uint8Array(hostCount2),at=0;for(let[,letter=NOTHING,times]of text.matchAll(/(\D)(\d*)/g)){let end=at+Number(
times||1);letter!==NOTHING&&marks.fill(letter.charCodeAt(0),at,end),at=end}return marks}function wholeCharacters(text,start,end){return text.slice(start,end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g,"")}function cutEnd(text,max){
return text.length<=max?text:`${wholeCharacters(text,0,max-1)}\u2026`}function cutMiddle(text,max){if(text.length<=max)return text;
let half=Math.floor(max/2);return`${wholeCharacters(text,0,half)}
[\u2026 cut \u2026]
${wholeCharacters(text,-half)}`}function plural(count,noun){return`${count} ${noun}${count===1?"":"s"}`}function listOf(names,max=5,format=name=>name){let shown=names.
slice(0,max).map(format);return names.length>max?`${shown.join(", ")} and ${names.length-max} more`:shown.join(", ")}function formatSeconds(seconds){
if(seconds<59.95)return`${Number(seconds.toFixed(1))}s`;let whole=Math.round(seconds),minutes=Math.floor(whole/60);return minutes<
60?`${minutes}m ${whole%60}s`:`${Math.floor(minutes/60)}h ${minutes%60}m`}function oneLine(text){return text.replace(/\s+/g,
" ").trim()}var MAX_NAME_LENGTH=100,short=name=>cutEnd(oneLine(name),MAX_NAME_LENGTH);function unmatchedText({kind,word}){return{tags:`The tag "${short(word)}" matches no task`,skip_tags:`The tag "${short(word)}\
", which is to be skipped, matches no task`,limit:`The limit entry "${short(word)}" matches no host or group`,hosts:`A p\
lay's hosts, "${short(word)}", match no host or group`}[kind]}var ROOM=12e5,MAX_BARS=500;function dataOf(result,verdict){let hosts=result.hosts.map(({name})=>name),positions=new Map(
hosts.map((name,position)=>[name,position])),setOf=names=>{let members=new Uint8Array(hosts.length);for(let name of names)
members[positions.get(name)??hosts.length]=MARK.ok;return encodeMarks(members)},{tasks,numbers}=tasksOf(result,positions),
entries=entriesOf(result),findings=[],room=ROOM;for(let{task,hosts:hosts2,kind,label,text}of fairly(entries)){let finding={
task:numbers.get(taskKey(task))??-1,kind,label,hosts:setOf(hosts2),text};if(room-=Buffer.byteLength(JSON.stringify(finding).
replaceAll("<","\\u003c")),room<0)break;findings.push(finding)}let leftOut=entries.length-findings.length;return{title:result.
title,status:verdict.status,message:verdict.headline??verdict.message,facts:[result.checkMode&&"Check mode",plural(hosts.
length,"host"),plural(tasks.length,"task"),formatSeconds(result.duration),result.startedAt.replace(/T(.{5}).*/," $1 UTC"),
result.ansibleVersion&&`ansible-core ${result.ansibleVersion}`].filter(fact=>typeof fact=="string"),notes:[...notesOf(result,
verdict),...leftOut>0?[`The page has no room for ${leftOut} messages and diffs. The result file has them all.`]:[]],faultDetail:result.
fault?.detail??"",checkMode:result.checkMode,duration:result.duration,hosts,states:Object.fromEntries(HOST_STATES.slice(
0,-1).map(state=>[state,setOf(hostsThatEnded(result,state))])),tasks,findings,bars:barsOf(result).slice(0,MAX_BARS),attempts:result.
attempts.map(({hostCount:hostCount2,duration,recovered,remaining})=>({hostCount:hostCount2,duration,recovered:recovered.
length,remaining:remaining.length}))}}function notesOf(result,verdict){let about=(what,entries=[])=>entries.map(({task,hosts})=>`${what}\
: "${task.name}" on ${listOf(hosts)}.`);return[...hintsFor(result),...result.unmatched.map(each=>`${unmatchedText(each)}\
.`),...[...verdict.notes,...result.notes].map(({text})=>text),...about("Left undone",result.missed),...about("Not approv\
ed",result.approval?.outside),...about("Changed outside the plan",result.approval?.unplanned),...about("Changed again by\
 the second run",result.changedAgain)].slice(0,100).map(text=>cutEnd(text,500))}function tasksOf(result,positions){let tasks=[],
numbers=new Map,add=(ref,duration=0,marks="")=>{numbers.has(taskKey(ref))||numbers.set(taskKey(ref),tasks.length),tasks.
push({play:ref.play,name:cutEnd(ref.name,300),places:placesOf(ref,result),duration,marks})};for(let task of result.tasks)
add(task,task.duration,task.marks);let listed=[...result.changes.map(entry=>({...entry,mark:MARK.changed})),...result.failures.
map(entry=>({...entry,mark:markOf(entry)}))];for(let{task}of listed)numbers.has(taskKey(task))||add(task);let unmarked=new Set(
tasks.filter(({marks})=>marks===""));for(let{task,hosts,mark}of listed){let row=tasks[numbers.get(taskKey(task))??-1];if(!row||
!unmarked.has(row))continue;let marks=decodeMarks(row.marks,positions.size);for(let at of hosts.flatMap(name=>positions.
get(name)??[]))marks[at]=moreTelling(marks[at]??0,mark);row.marks=encodeMarks(marks)}return{tasks,numbers}}function markOf({
outcome,kind}){return outcome==="fatal"?MARK[kind]:outcome==="rescued"?MARK.rescued:MARK.ignored}function placesOf(location,result){
if(!location.file)return[];let linked=place=>({text:placeText(place),url:sourceUrl(place,result.checkouts)}),via=pulledInAt(
location,result);return via===void 0?[linked(location)]:[{text:placeText(location)},...via?[linked(via)]:[]]}function entriesOf(result){
let failures=(kind,some,label)=>joinAlike(some).sort((a,b)=>b.hosts.length-a.hosts.length).map(failure=>({...failure,kind,
label:label(failure),text:failureText(failure)})),handled=result.failures.filter(({outcome,isCause})=>outcome!=="fatal"&&
!isCause);return[...failures("failure",causesOf(result),()=>"cause"),...failures("failure",failuresThatWere(result,"fata\
l"),({kind})=>kind),...planEntries(result,"unchecked").map(each=>({...each,kind:"command",label:"unchecked",text:each.shown})),
...result.diffs.map(diff=>{let text=diff.attributes||diff.text+(diff.omitted?`(not shown in full: ${diff.omitted})`:"");
return{...diff,kind:"diff",label:fileOf(diff)||"diff",text:cutMiddle(text,21e3)}}),...failures("handled",handled,({outcome})=>outcome)]}
function fairly(entries){let seen=new Map,[first,rest]=[[],[]];for(let entry of entries){let key=entry.kind+taskKey(entry.
task),count=(seen.get(key)??0)+1;seen.set(key,count),(count<=3?first:rest).push(entry)}return[...first,...rest]}function barsOf({
plays,hosts}){let runs=new Map;return plays.flatMap(({name,position,start,duration,batches})=>{let key=`${position} ${name}`,
run=(runs.get(key)??0)+1;runs.set(key,run);let parts=batches.map(({start:start2,duration:duration2,hosts:members},index)=>{
let who=members.length<=2?members.map(at=>hosts[at]?.name).join(", "):plural(members.length,"host");return{start:start2,
duration:duration2,label:`Batch ${index+1}: ${who}`,isBatch:!0}}),label=cutEnd(name,200)+(run>1?`, attempt ${run}`:"");return[
{start,duration,label,isBatch:!1},...parts.length>1?parts:[]]})}function htmlOf(result,verdict,assets){let[script="",style=""]=["page.js","page.css"].map(name=>(0,import_node_fs.readFileSync)(
(0,import_node_path2.join)(assets,"page",name),"utf8")),hash=text=>`'sha256-${createHash("sha256").update(text).digest("\
base64")}'`;return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${["default-src 'none'",`script-src ${hash(script)}`,`style-src ${hash(
style)}`,"base-uri 'none'","form-action 'none'","require-trusted-types-for 'script'"].join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Ansible run</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(dataOf(result,verdict)).replaceAll("<","\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`}0&&(module.exports={htmlOf});
