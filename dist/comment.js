"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},
"__esModule",{value:!0}),mod);var comment_exports={};__export(comment_exports,{publishComment:()=>publishComment});module.exports=__toCommonJS(comment_exports);var import_node_zlib=require("node:zlib");function taskKey({play,name,file,line}){return JSON.stringify([play,name,file,line])}function indexBy(items,keyOf){let groups=new Map;
for(let item of items){let key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}
function groupBy(items,keyOf){return[...indexBy(items,keyOf).values()]}function distinctHosts(entries){return[...new Set(
entries.flatMap(({hosts})=>hosts))].sort()}function hostCount(entries){return entries.reduce((sum,{hosts})=>sum+hosts.length,
0)}var createHash=algorithm=>require("node:crypto").createHash(algorithm);function digestOf(...parts){return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0,16)}var ANY_HOST="",unnumbered=host=>host.includes("***")?host.replace(/(?: \((?:shard )?\d+\))+$/,""):host;function digestsByHost(entries,nameOf){
let byHost=new Map;for(let{hosts,once,digests}of entries.filter(entry=>entry.digests.length>0))for(let host of once?[ANY_HOST]:
hosts.map(nameOf)){let own=byHost.get(host)??new Set;for(let digest2 of digests)own.add(digest2);byHost.set(host,own)}return byHost}
function approvedFrom({entries,...target},galaxy){return{...target,galaxy,digests:digestsByHost(entries,unnumbered)}}function wholeDigest(digests){
return digestOf([...digests.keys()].sort().map(host=>[host,[...digests.get(host)??[]].sort()]))}var MAX_PACKED=3e4,MAX_UNPACKED_BYTES=64*2**20,FORMAT=1;function pack(plans,galaxy=[]){let approved=plans.map(plan=>approvedFrom(
plan,galaxy)),textOf=packed=>(0,import_node_zlib.deflateRawSync)(JSON.stringify([FORMAT,packed])).toString("base64"),text=textOf(
approved.map(({digests,...target})=>({...target,sets:setsOf(digests)})));return text.length<=MAX_PACKED?{text,isExact:!1}:
{text:textOf(approved.map(({digests,...target})=>({...target,sets:[],whole:wholeDigest(digests)}))),isExact:!0}}function setsOf(byHost){
let hosts=[...byHost].map(([name,digests])=>({name,digests:[...digests]}));return groupBy(hosts,({digests})=>digests.join()).
map(alike=>[alike.map(({name})=>name),alike[0].digests])}function wholeCharacters(text,start,end){return text.slice(start,end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g,"")}function cutEnd(text,max){
return text.length<=max?text:`${wholeCharacters(text,0,max-1)}\u2026`}function cutMiddle(text,max){if(text.length<=max)return text;
let half=Math.floor(max/2);return`${wholeCharacters(text,0,half)}
[\u2026 cut \u2026]
${wholeCharacters(text,-half)}`}function plural(count,noun){return`${count} ${noun}${count===1?"":"s"}`}function listOf(names,max=5,format=name=>name){let shown=names.
slice(0,max).map(format);return names.length>max?`${shown.join(", ")} and ${names.length-max} more`:shown.join(", ")}function formatSeconds(seconds){
if(seconds<59.95)return`${Number(seconds.toFixed(1))}s`;let whole=Math.round(seconds),minutes=Math.floor(whole/60);return minutes<
60?`${minutes}m ${whole%60}s`:`${Math.floor(minutes/60)}h ${minutes%60}m`}function oneLine(text){return text.replace(/\s+/g,
" ").trim()}function linesOf(text){return text.split(/\r\n|[\r\n]/).map(line=>line.trim()).filter(line=>line!=="")}function messageOf(error){
return error instanceof Error?error.message:String(error)}var MAX_NAME_LENGTH=200,ZERO_WIDTH_SPACE="\u200B";function longestBacktickRun(text){return(text.match(/`+/g)??[]).reduce(
(longest,run)=>Math.max(longest,run.length),0)}function code(text){let content=cutEnd(oneLine(text),MAX_NAME_LENGTH)||" ",
ticks="`".repeat(longestBacktickRun(content)+1),pad=ticks.length>1?" ":"";return`${ticks}${pad}${content}${pad}${ticks}`}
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

`)}var COUNT_NAMES=["ok","changed","unreachable","failed","skipped","rescued","ignored"],HOST_STATES=["failed","unreachable",
"incomplete","ok"];function warning(text){return{level:"warning",text}}function countsFrom(row){return Object.fromEntries(COUNT_NAMES.map((name,index)=>[name,row[index]??0]))}function sumCounts(hosts){
return countsFrom(COUNT_NAMES.map(name=>hosts.reduce((sum,host)=>sum+host.counts[name],0)))}function hostsThatEnded(result,state){return result.hosts.filter(host=>host.state===state).map(host=>host.name)}function failuresThatWere(result,outcome){
return result.failures.filter(failure=>failure.outcome===outcome)}function causesOf({failures}){return failures.filter(({isCause})=>isCause)}function planEntries({plans},kind){return plans.flatMap(({entries})=>entries.filter(entry=>entry.kind===kind))}function taskCount(entries){
return new Set(entries.map(({task})=>taskKey(task))).size}function previewedChanges(result){let real=new Set(planEntries(
result,"ran").map(({task})=>taskKey(task)));return result.changes.filter(({task})=>!real.has(taskKey(task)))}var fileOf=({
path})=>path.replace(/ \((?:content|file attributes)\)$/,"");var MAX_NAME_LENGTH2=100,short=name=>cutEnd(oneLine(name),MAX_NAME_LENGTH2);function unmatchedText({kind,word}){return{tags:`The tag "${short(word)}" matches no task`,skip_tags:`The tag "${short(word)}\
", which is to be skipped, matches no task`,limit:`The limit entry "${short(word)}" matches no host or group`,hosts:`A p\
lay's hosts, "${short(word)}", match no host or group`}[kind]}var newTag=()=>`bigint${Math.random()}:`;function stringifyExact(value){try{return JSON.stringify(value)}catch{let tag=newTag();
return JSON.stringify(value,(_,each)=>typeof each=="bigint"?tag+each:each).replace(new RegExp(`"${tag}(-?\\d+)"`,"g"),"$\
1")}}function warningSection({ansibleWarnings},page){if(!page.showOutput||ansibleWarnings.length===0)return"";let placed=ansibleWarnings.
map(warning2=>{let[,text=warning2,file,line]=/^(.*) Origin: (.+):(\d+)$/.exec(warning2)??[];return{text,places:file?[{file,
line:Number(line)}]:[]}}),groups=groupBy(placed,({text})=>text),list=page.some(groups,page.detail.extras,"warning",group=>{
let places=group.flatMap(each=>each.places).map(place=>page.place(place)),text=group[0].text.replace(/(.{60,110}) (?=.{10})/g,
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
`))}function failureText({noLog,message,stderr,stdout,rc}){if(noLog)return"The details are hidden by no_log.";let head=rc===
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
([,hint])=>hint)}var HANDLED=[["rescued","Rescued failures"],["ignored","Ignored failures"],["cleared","Failures cleared by clear_host_er\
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
page.hosts(remaining)]);return blocks("### Attempts",table(["Attempt","Hosts","Time","Recovered","Not done"],rows))}var import_node_path=require("node:path");function isInWorkspace(location){return location.file!==null&&!(0,import_node_path.isAbsolute)(location.file)}function checkoutOf(file,checkouts){
let holders=checkouts.filter(({path})=>path===""||file.startsWith(`${path}/`)),[checkout]=holders.sort((a,b)=>b.path.length-
a.path.length);return checkout&&{checkout,path:checkout.path?file.slice(checkout.path.length+1):file}}function sourceUrl(location,checkouts){
let found=isInWorkspace(location)?checkoutOf(location.file,checkouts):void 0;if(!found?.checkout.url)return;let escaped=character=>[
...new TextEncoder().encode(character)].map(byte=>`%${byte.toString(16).toUpperCase().padStart(2,"0")}`).join("");return`${found.
checkout.url}/${found.path.replace(/[^\w./-]/gu,escaped)}${location.line?`#L${location.line}`:""}`}function pulledInAt({
file,play},{origins}){let known=origins.filter(origin2=>origin2.file===file),origin=known.find(each=>each.play===play)??
known[0];return origin&&(origin.via[0]??null)}var placeText=({file,line})=>file&&line?`${file}:${line}`:file??"";var MAX_NAMED_AS_ALL=2,Page=class{detail;showOutput;showTimes;#result;constructor(detail,options,result){this.showTimes=
options.showTimes??!0,this.detail=detail,this.showOutput=options.showOutput,this.#result=result}place(location){if(!location.
file)return"";let via=pulledInAt(location,this.#result);return via===void 0?this.#link(location):[code(placeText(location)),
via&&this.#link(via)].filter(Boolean).join(", from ")}#link(location){let[label2,url]=[code(placeText(location)),sourceUrl(
location,this.#result.checkouts)];return url?`[${label2}](${url})`:label2}task(task){return[code(task.name),this.place(task)].
filter(Boolean).join(" at ")}hosts(names){let distinct=[...new Set(names)];return distinct.length===this.#result.hosts.length&&
distinct.length>MAX_NAMED_AS_ALL?`all ${distinct.length} hosts`:codeList(distinct,this.detail.hostNames)}taskList(entries,max){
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
an_varies"},byTask=entries=>groupBy(entries,({task})=>taskKey(task)),roleOf=({task})=>splitTaskName(task.name).role;function planSection(result,page){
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
`}`};return page.some(byTask(entries),max,"task",block,`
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
`)}var DETAIL_LEVELS=[{failures:100,hostRows:1e3,extras:200,planTasks:1e3,perTask:50,hostNames:20,textLength:2e4},{failures:100,
hostRows:200,extras:30,planTasks:500,perTask:10,hostNames:10,textLength:4e3},{failures:50,hostRows:30,extras:10,planTasks:300,
perTask:3,hostNames:5,textLength:1e3},{failures:30,hostRows:15,extras:5,planTasks:300,perTask:1,hostNames:3,textLength:300},
{failures:15,hostRows:15,extras:3,planTasks:250,perTask:0,hostNames:3,textLength:600},{failures:15,hostRows:15,extras:3,
planTasks:50,perTask:0,hostNames:3,textLength:600},{failures:3,hostRows:0,extras:0,planTasks:3,perTask:0,hostNames:1,textLength:200}],
ICONS={success:"\u2705",failure:"\u274C",cancelled:"\u23F9\uFE0F"},SECTIONS=[problemSection,approvalSection,planSection,
attemptSection,hostSection,changeSection,handledSection,warningSection,customStatsSection,galaxySection,timeSection];function summaryOf(result,verdict,notes,options){
let[headline,...problems]=linesOf(verdict.headline??verdict.message).map(line=>prose(cutEnd(line,1e3))),typos=result.unmatched.
map(each=>warning(`${unmatchedText(each)}.`)),markdown="";for(let detail of DETAIL_LEVELS){let page=new Page(detail,options,
result),shortened=detail!==DETAIL_LEVELS[0];if(markdown=`${blocks(`## ${iconOf(result,verdict)} ${prose(cutEnd(result.title,
200))}`,`**${headline}**`,problems.map(problem=>`- ${problem}`).join(`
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
duration),result.ansibleVersion&&`ansible-core ${prose(cutEnd(result.ansibleVersion,100))}`].filter(Boolean).join(" \xB7 ")}var import_promises=require("node:timers/promises");var REQUEST_TIMEOUT_MS=5e3,RETRY_DELAYS_MS=[500,1500],MAX_RETRY_AFTER_MS=5e3;async function clientFor(token,signal){let[
{Octokit},{paginateRest}]=await Promise.all([Promise.resolve().then(()=>__toESM(require("./vendor/octokit-core.js"),1)),
Promise.resolve().then(()=>__toESM(require("./vendor/octokit-plugin-paginate-rest.js"),1))]),timedFetch=(url,options)=>{
let request=new AbortController,abort=()=>request.abort(new Error("GitHub did not answer in time"));return setTimeout(abort,
REQUEST_TIMEOUT_MS).unref(),signal.aborted&&abort(),signal.onabort=abort,fetch(url,{...options,signal:request.signal})};
return new(Octokit.plugin(paginateRest))({auth:token,baseUrl:(process.env.GITHUB_API_URL||"https://api.github.com").replace(
/\/$/,""),userAgent:"ansible-playbook-action",request:{fetch:timedFetch},log:{debug(){},info(){},warn(){},error(){}}})}async function withRetries(work,signal){
for(let usualDelay of RETRY_DELAYS_MS)try{return await work()}catch(error){let delay=retryDelay(error,usualDelay);if(delay===
void 0||signal.aborted)throw error;await(0,import_promises.setTimeout)(delay,void 0,{signal})}return work()}function isRateLimit({
status,response}){let headers=response?.headers??{};return status===429||status===403&&("retry-after"in headers||headers["\
x-ratelimit-remaining"]==="0")}function retryDelay(error,usual){if(!isRateLimit(error))return(error.status??500)>=500||error.
status===404?usual:void 0;let asked=Number(error.response?.headers["retry-after"])*1e3;return asked<=MAX_RETRY_AFTER_MS?
asked:void 0}function explain(error,token,permission){return cutEnd(oneLine(messageOf(error)).replaceAll(token,"***"),200)+
adviceFor(error,permission)}function adviceFor(error,permission){return isRateLimit(error)?" (GitHub's rate limit was re\
ached.)":error.status===403||error.status===404?` (Give the job the permission ${permission}. On a pull request from a f\
ork the token is read-only.)`:error.status&&error.response?` (HTTP ${error.status})`:""}var WORKFLOW_BOT="github-actions[bot]";async function ownComments(octokit,{owner,repo,number},marker){let comments=await octokit.
paginate("GET /repos/{owner}/{repo}/issues/{issue_number}/comments",{owner,repo,issue_number:number,per_page:100},({data})=>data.
filter(comment=>comment.body?.startsWith(marker))),login=comments.length>0?await ownLogin(octokit):void 0;return comments.
filter(({user})=>user?.login===login).map(({id,body=""})=>({id:Number(id),body}))}async function writeComment(octokit,pull,body,id){
let fields={owner:pull.owner,repo:pull.repo,body};await(id===void 0?octokit.request("POST /repos/{owner}/{repo}/issues/{\
issue_number}/comments",{...fields,issue_number:pull.number}):octokit.request("PATCH /repos/{owner}/{repo}/issues/commen\
ts/{comment_id}",{...fields,comment_id:id}))}async function ownLogin(octokit){let unlessRefused=error=>{if(error.status!==
void 0&&(error.status>=500||error.status===429))throw error},user=await octokit.request("GET /user").catch(unlessRefused);
return user?.data.login?user.data.login:(await octokit.graphql("{ viewer { login } }").catch(unlessRefused))?.viewer?.login?.
replace(/(\[bot\])?$/,"[bot]")??WORKFLOW_BOT}var MARKER_START="<!-- ansible-playbook-action ",digest=(text,length)=>createHash("sha256").update(text).digest("hex").slice(
0,length);function stampFor({settings,result,aim},isApply2){let{GITHUB_WORKFLOW,GITHUB_JOB,GITHUB_RUN_ID}=process.env,identity=[
GITHUB_WORKFLOW,GITHUB_JOB,settings.matrixLeg,result.shard?.index,settings.title];return isApply2&&identity.push("apply"),
{marker:`${MARKER_START}${digest(JSON.stringify(identity),32)} -->`,place:digest(aim.place,16),details:digest(aim.details,
4),run:Number(GITHUB_RUN_ID)||0}}function stampText({marker,place,details,run,plan}){return`${marker}
<!-- place ${place} details ${details} run ${run} -->${plan?`
<!-- plan ${plan} -->`:""}`}function stampOf({body}){let[,marker="",place,details,run,plan]=/^(.*?-->)(?:\r?\n<!-- place (\w+) details (\w+) run (\d+) -->(?:\r?\n<!-- plan (.*) -->)?)?/.
exec(body)??[],linkedRun=/\/actions\/runs\/(\d+)\)\s*$/.exec(body)?.[1];return{marker,place,details,plan,run:Number(run??
linkedRun??0)}}function commentFor(own,comments){return[({place,details})=>place===own.place&&details===own.details,({place,
run})=>place===own.place&&run!==own.run,({place})=>place===void 0].map(test=>comments.findLast(comment=>test(stampOf(comment)))).
find(Boolean)}var import_node_fs=require("node:fs");function repositoryUrl(repository,rest){return`${(process.env.GITHUB_SERVER_URL||"\
https://github.com").replace(/\/$/,"")}/${repository}/${rest}`}function runUrl(){let{GITHUB_REPOSITORY,GITHUB_RUN_ID}=process.
env;return GITHUB_REPOSITORY&&GITHUB_RUN_ID?repositoryUrl(GITHUB_REPOSITORY,`actions/runs/${GITHUB_RUN_ID}`):void 0}function pullRequest(){
let{GITHUB_EVENT_PATH,GITHUB_REPOSITORY=""}=process.env,[owner,repo]=GITHUB_REPOSITORY.split("/");if(!GITHUB_EVENT_PATH||
!owner||!repo)return;let event=JSON.parse((0,import_node_fs.readFileSync)(GITHUB_EVENT_PATH,"utf8")),commentedOn=event.issue?.
pull_request?event.issue:void 0,isOurs=({base})=>base?.repo?.url?base.repo.url.toLowerCase().endsWith(`/repos/${GITHUB_REPOSITORY.
toLowerCase()}`):base?.repo?.id===event.repository?.id,pull=event.pull_request??commentedOn??event.workflow_run?.pull_requests?.
find(isOurs);return Number.isInteger(pull?.number)?{owner,repo,number:Number(pull?.number),head:pull?.head?.sha}:void 0}var import_promises2=require("node:timers/promises");var LOOK_AGAIN_MS=[1e3,2e3];async function findPull(octokit,signal){let{GITHUB_REPOSITORY="",GITHUB_SHA:commit_sha,GITHUB_REF=""}=process.
env,[owner,repo]=GITHUB_REPOSITORY.split("/"),ofEvent=pullRequest();if(ofEvent||!owner||!repo||!commit_sha)return ofEvent;
let queued=/^refs\/heads\/gh-readonly-queue\/.*\/pr-(\d+)-\w+$/.exec(GITHUB_REF)?.[1];if(queued)return{owner,repo,number:Number(
queued)};for(let delay of[0,...LOOK_AGAIN_MS]){await(0,import_promises2.setTimeout)(delay,void 0,{signal});let merged=(await octokit.
paginate("GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls",{owner,repo,commit_sha,per_page:100})).filter(({merged_at,
base})=>merged_at&&(base?.repo?.full_name??GITHUB_REPOSITORY)===GITHUB_REPOSITORY),pull=merged.find(({merge_commit_sha})=>merge_commit_sha===
commit_sha)??(merged.length===1?merged[0]:void 0);if(pull)return{owner,repo,number:pull.number}}}var MAX_COMMENT_BYTES=64e3,DEADLINE_MS=3e4,DEADLINE_WHEN_CANCELLED_MS=1500,NO_PULL={level:"notice",text:"No comment was \
posted, because this run is not for a pull request."},EXACT={level:"notice",text:"This plan is too large for a comment t\
o hold in detail, so approved_plan: pull_request needs an exact match: no shards, and no second try after a partial appl\
y."},isApply=({settings,result})=>settings.isApply||result.approval!==null;async function publishComment(report){let{githubToken}=report.
settings;try{if(!isApply(report)&&!pullRequest())return[NO_PULL];if(!githubToken)return[warning("No comment was posted, \
because github_token is empty.")];let signal=deadline(report.cancelled);return await withRetries(()=>upsert(report,signal),
signal)}catch(error){return[warning(`The pull request comment could not be posted: ${explain(error,githubToken,"pull-req\
uests: write")}`)]}}async function upsert(report,signal){let octokit=await clientFor(report.settings.githubToken,signal),
pull=isApply(report)?await findPull(octokit,signal):pullRequest();if(!pull)return[NO_PULL];let stamp=stampFor(report,isApply(
report)),existing=commentFor(stamp,await ownComments(octokit,pull,stamp.marker));return existing&&stamp.run>0&&stampOf(existing).
run>stamp.run?[{level:"notice",text:"The comment was left as it is, because a newer run has written it."}]:((existing||isWanted(
report))&&await writeComment(octokit,pull,bodyOf(report,pull,stamp),existing?.id),[])}function isWanted({settings,verdict,
outputs}){return settings.comment==="always"||verdict.status!=="success"?!0:settings.comment==="changes"&&(outputs.has_changes===
"true"||outputs.unchecked!=="0")}function bodyOf({settings,result,verdict,notes},pull,stamp){let packed=result.checkMode&&
result.complete&&verdict.status==="success"&&result.plans.length>0?pack(result.plans,result.galaxy):void 0,hidden=stampText(
{...stamp,plan:packed?.text}),options={showOutput:settings.commentDetails,showTimes:!result.checkMode,maxBytes:MAX_COMMENT_BYTES-
hidden.length},shownNotes=packed?.isExact?[EXACT,...notes]:notes,checkedOut=result.checkouts.find(({own})=>own)?.commit??
process.env.GITHUB_SHA,commit=checkedOut===process.env.GITHUB_SHA?pull.head??checkedOut:checkedOut,url=runUrl(),footer=[
commit&&`Commit ${code(commit.slice(0,7))}`,url&&`[The full summary and log](${url})`];return blocks(hidden,summaryOf(result,
verdict,shownNotes,options).trimEnd(),footer.filter(Boolean).join(" \xB7 "))}function deadline(cancelled){let controller=new AbortController,
abortIn=ms=>{setTimeout(()=>controller.abort(),ms).unref()};return abortIn(cancelled.aborted?DEADLINE_WHEN_CANCELLED_MS:
DEADLINE_MS),cancelled.addEventListener("abort",()=>abortIn(DEADLINE_WHEN_CANCELLED_MS)),controller.signal}0&&(module.exports={publishComment});
