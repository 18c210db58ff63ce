"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},
"__esModule",{value:!0}),mod);var run_order_exports={};__export(run_order_exports,{RunOrder:()=>RunOrder});module.exports=__toCommonJS(run_order_exports);function taskKey({play,name,file,line}){return JSON.stringify([play,name,file,line])}function indexBy(items,keyOf){let groups=new Map;
for(let item of items){let key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}
function groupBy(items,keyOf){return[...indexBy(items,keyOf).values()]}function distinctHosts(entries){return[...new Set(
entries.flatMap(({hosts})=>hosts))].sort()}function joinHosts(entries){return groupBy(entries,entry=>JSON.stringify({...entry,task:taskKey(entry.task),hosts:null})).
map(group=>({...group[0],hosts:group.flatMap(({hosts})=>hosts).sort()})).filter(({hosts})=>hosts.length>0)}function joinDistinctHosts(entries){
return joinHosts(entries).map(entry=>({...entry,hosts:distinctHosts([entry])}))}function distinct(items){return groupBy(
items,item=>JSON.stringify(item)).map(([first])=>first)}var LETTERS={running:"x",failed:"f",unreachable:"u",notified:"n",rescued:"r",ignored:"i",changed:"c",withheld:"w",unchecked:"\
k",ok:"o",idle:"p",skipped:"s"},NOTHING="-",MARK=Object.fromEntries(Object.entries(LETTERS).map(([name,letter])=>[name,letter.
charCodeAt(0)])),WEIGHTS=new Uint8Array(128);for(let[rank,mark]of Object.values(MARK).reverse().entries())WEIGHTS[mark]=
rank+1;function moreTelling(a,b){return(WEIGHTS[b]??0)>(WEIGHTS[a]??0)?b:a}function encodeMarks(marks){let parts=[];for(let from=0,
to=0;from<marks.length;from=to){let mark=marks[from]??0;for(;marks[to]===mark;)to++;if(mark===0&&to===marks.length)break;
parts.push((mark===0?NOTHING:String.fromCharCode(mark))+(to-from>1?to-from:""))}return parts.join("")}function decodeMarks(text,hostCount2){
let marks=new Uint8Array(hostCount2),at=0;for(let[,letter=NOTHING,times]of text.matchAll(/(\D)(\d*)/g)){let end=at+Number(
times||1);letter!==NOTHING&&marks.fill(letter.charCodeAt(0),at,end),at=end}return marks}var COUNT_NAMES=["ok","changed","unreachable","failed","skipped","rescued","ignored"];function emptyResult(fields={}){return{title:"",playbooks:[],target:null,checkouts:[],origins:[],ansibleVersion:null,galaxy:[],
checkMode:!1,listOnly:!1,startedAt:new Date().toISOString(),duration:0,exitCode:null,complete:!1,fault:null,matched:!1,hosts:[],
plays:[],skippedPlays:[],tasks:[],failures:[],changes:[],diffs:[],plans:[],approval:null,inFlight:[],changedAgain:[],brokeOnSecondRun:[],
missed:[],unmatched:[],customStats:{run:{},hosts:{},aggregated:[],ownShare:{},hidden:{}},ansibleWarnings:[],notes:[],attempts:[],
shard:null,passedOn:[],missingShards:[],...fields}}function fault(reason,message,detail=""){return{reason,message,detail,
file:null,line:null}}var FaultError=class extends Error{fault;constructor(reason,message,detail=""){super(message),this.
fault=fault(reason,message,detail)}};function isInRecap(host){return COUNT_NAMES.some(name=>host.counts[name]>0)}function byName(a,b){return+(a.name>b.name)-
+(a.name<b.name)}function hostsThatEnded(result,state){return result.hosts.filter(host=>host.state===state).map(host=>host.
name)}function failuresThatWere(result,outcome){return result.failures.filter(failure=>failure.outcome===outcome)}function hostsWith(result,count){
let groups=count==="changed"?result.changes:failuresThatWere(result,count),named2=new Set;for(let group of groups)for(let host of group.
hosts)named2.add(host);let isCounted=host=>count!=="rescued"&&host.counts[count]>0;return result.hosts.filter(host=>isCounted(
host)||named2.has(host.name)).map(host=>host.name)}function unrescuedFailures(result){return failuresThatWere(result,"fa\
tal").filter(({kind})=>kind==="failed")}function causesOf({failures}){return failures.filter(({isCause})=>isCause)}function roundSeconds(seconds){return Math.round(seconds*1e3)/1e3}function planEntries({plans},kind){return plans.flatMap(
({entries})=>entries.filter(entry=>entry.kind===kind))}function taskCount(entries){return new Set(entries.map(({task})=>taskKey(
task))).size}function previewedChanges(result){let real=new Set(planEntries(result,"ran").map(({task})=>taskKey(task)));
return result.changes.filter(({task})=>!real.has(taskKey(task)))}var fileOf=({path})=>path.replace(/ \((?:content|file attributes)\)$/,
"");function positionsIn(hosts){let positions=new Map(hosts.map(({name},position)=>[name,position]));return result=>result.hosts.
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
flatMap(({entries})=>entries))}))}var CHANGES_NO_HOST=["add_host","group_by"],reallyRan=fresh=>joinDistinctHosts(planEntries(fresh,"ran").map(({task,hosts})=>({
task,hosts})));function withheld(fresh,check){let outside=check?.outside??[],changes=reallyRan(fresh),[real,refused]=[changes,
outside].map(entries=>groupedHosts(entries)),timesChanged=host=>[...real?.values()??[]].filter(hosts=>hosts.has(host)).length;
return{...fresh,hosts:fresh.hosts.map(host=>({...host,counts:{...host.counts,changed:timesChanged(host.name)}})),tasks:fresh.
tasks.map(task=>real?.has(taskKey(task))?task:{...task,marks:task.marks.replaceAll("c","w")}),changes,diffs:fresh.diffs.
map(diff=>({...diff,hosts:diff.hosts.filter(host=>refused?.get(taskKey(diff.task))?.has(host))})).filter(({hosts})=>hosts.
length>0),plans:[],approval:{applied:!1,outside,unplanned:[]}}}function applied(result,fresh,runs,check){let leftOut=fresh.
hosts.filter(({state})=>state!=="ok").map(host=>({...host,counts:{...host.counts,changed:0}})),after={hosts:[...result.hosts,
...leftOut].sort(byName),startedAt:result.startedAt},fromPlan={...fresh,failures:failuresThatWere(fresh,"fatal"),changes:reallyRan(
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
let marksIn=(retry,each)=>marksAgain(host,each,earlier,retry),came=(retry,each,marks)=>marksIn(retry,each).some(mark=>marks.
includes(mark)),guardHeld=(retry,each)=>each.task.guard&&retry.had(host,each.task.play)&&!came(retry,each,FAILED),isGone=(retry,each)=>came(
retry,each,SUCCEEDED)||(each.cause?isGone(retry,each.cause):guardHeld(retry,each)),first=each=>each.cause?first(each.cause):
each,{task}=stumble.task.guard?first(stumble):stumble;return{kind:task.handler?"handler":"task",task:task.ref,play:task.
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
runs,fault:fault2,notes,check}=step,[fresh,attempted]=[attemptsOf(step,"plan"),attemptsOf(step,"attempt")],second=runs.find(
({purpose})=>purpose==="idempotence"),deployed=attempted&&second?applySecondRun(attempted,second.result):attempted,result=deployed??
emptyResult({complete:!0,matched:share!==void 0});return fresh&&(result=deployed&&check?applied(deployed,fresh,runs,check):
withheld(fresh,check)),{...result,...about,...joinTimelines([result],{hosts:result.hosts,startedAt:about.startedAt},"apa\
rt"),...fault2&&{fault:fault2,complete:!1},duration,galaxy:step.galaxy??[],shard:about.shard&&{...about.shard,fleet:share?.
fleet??null},passedOn:share?passedOnBy(runs,result):[],notes:[...result.notes,...notes]}}function wholeCharacters(text,start,end){return text.slice(start,end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g,"")}function cutEnd(text,max){
return text.length<=max?text:`${wholeCharacters(text,0,max-1)}\u2026`}function plural(count,noun){return`${count} ${noun}${count===1?"":"s"}`}function listOf(names,max=5,format=name=>name){let shown=names.
slice(0,max).map(format);return names.length>max?`${shown.join(", ")} and ${names.length-max} more`:shown.join(", ")}function formatSeconds(seconds){
if(seconds<59.95)return`${Number(seconds.toFixed(1))}s`;let whole=Math.round(seconds),minutes=Math.floor(whole/60);return minutes<
60?`${minutes}m ${whole%60}s`:`${Math.floor(minutes/60)}h ${minutes%60}m`}function oneLine(text){return text.replace(/\s+/g,
" ").trim()}var FAIL_ON=["changed","rescued","ignored","unmatched","unchecked","unplanned"];var MAX_NAME_LENGTH=100,short=name=>cutEnd(oneLine(name),MAX_NAME_LENGTH),named=names=>listOf(names,5,short),quoted=names=>listOf(
[...new Set(names)],3,name=>`"${short(name)}"`),taskNames=entries=>quoted(entries.map(({task})=>task.name)),RULES=[result=>result.
fault&&result.fault.reason!=="ansible_error"?faultFinding(result,result.fault):null,(result,gates)=>tooMany(result,"fail\
ed",gates.maxFailedHosts),(result,gates)=>tooMany(result,"unreachable",gates.maxUnreachableHosts),incomplete,result=>result.
fault?faultFinding(result,result.fault):null,noHosts,planChanged,failOn,({approval})=>approval?.applied===!1?["incomplet\
e","A fresh plan failed, so it was not applied."]:null,({changedAgain})=>changedAgain.length>0?["not_idempotent",`A seco\
nd run changed ${taskNames(changedAgain)} again.`]:null];function judge(result,gates){for(let rule of RULES){let finding=rule(
result,gates);if(!finding)continue;let[reason,message]=finding,notes=result.approval?.applied===!1&&reason!=="plan_chang\
ed"?[{level:"notice",text:"This was the fresh plan, in check mode. Nothing was applied."}]:[];return{status:reason==="ca\
ncelled"?"cancelled":"failure",reason,message,notes}}return{status:"success",reason:"none",message:success(result,String),
headline:success(result,count=>plural(count,"host")),notes:successNotes(result)}}function faultFinding({inFlight},{reason,message,detail}){if(inFlight.length===0||detail||reason==="unanswered_prompt")return[
reason,message];let hosts=[...new Set(inFlight.flatMap(entry=>entry.hosts))];return[reason,`${message.replace(/\.$/,"")}\
 while ${taskNames(inFlight)} was running on ${named(hosts)}.`]}function tooMany(result,state,tolerance){let allowed="ho\
sts"in tolerance?tolerance.hosts:Math.floor(result.hosts.length*tolerance.percent/100),hosts=hostsThatEnded(result,state),
broke=new Set(result.brokeOnSecondRun);if(hosts.some(host=>broke.has(host)))return[`${state}_hosts`,`The idempotence run\
 went wrong, and no tolerance covers that: ${casualties(result).join("; ")}.`];if(hosts.length<=allowed)return null;let limit=allowed>
0?`, and max_${state}_hosts allows ${allowed}`:"",drifted=result.checkMode?hostsWith(result,"changed"):[],drift=drifted.
length>0?` Tasks would change ${named(drifted)}.`:"";return[`${state}_hosts`,`${casualties(result).join("; ")}${limit}.${drift}`]}
function casualties(result){let fatal=unrescuedFailures(result),causes=causesOf(result),places=causes.length>0?`${taskNames(
causes)}, and after a rescue at ${taskNames(fatal)}`:taskNames(fatal),clause=(state,verb)=>{let hosts=hostsThatEnded(result,
state);return hosts.length===0?[]:[`${`${hosts.length} of ${plural(result.hosts.length,"host")}`} (${named(hosts)}) ${verb(
hosts.length===1?"was":"were")}`]};return[...clause("failed",()=>fatal.length>0?`failed at ${places}`:"failed"),...clause(
"unreachable",be=>`${be} unreachable`),...clause("incomplete",be=>`${be} cut short`)]}function incomplete(result){let{missingShards,
skippedPlays}=result;return missingShards.length>0?["incomplete",`No result was found for shard ${named(missingShards)}.`]:
result.complete?result.missed.length>0?["incomplete",missedWork(result)]:hostsThatEnded(result,"incomplete").length>0?["\
incomplete",`Ansible gave up early: ${casualties(result).join("; ")}.`]:skippedPlays.length>0?["incomplete",`Ansible gav\
e up before running ${quoted(skippedPlays)}.`]:null:null}function missedWork({missed}){let clauses=["task","handler","pl\
ay"].flatMap(kind=>{let entries=missed.filter(entry=>entry.kind===kind);return entries.length>0?[`the ${kind} ${taskNames(
entries)} on ${named(distinctHosts(entries))}`]:[]}),advice=missed.some(({kind})=>kind==="handler")?" A retry does not n\
otify a handler again: set force_handlers, so that it runs in spite of a failure.":"";return`Work was left undone: ${clauses.
join("; ")}.${advice}`}function unmatchedText({kind,word}){return{tags:`The tag "${short(word)}" matches no task`,skip_tags:`\
The tag "${short(word)}", which is to be skipped, matches no task`,limit:`The limit entry "${short(word)}" matches no ho\
st or group`,hosts:`A play's hosts, "${short(word)}", match no host or group`}[kind]}function noHosts(result,gates){return result.
matched||result.listOnly||gates.allowEmpty?null:["no_hosts","No play matched a host, so nothing ran: check the inventory\
 and limit, or set allow_empty."]}function planChanged({approval}){let outside=approval?.outside??[];if(outside.length===
0)return null;let advice=outside.some(({isNew})=>!isNew)?" If a task's content is meant to vary, as a timestamp does, ta\
g it plan_varies.":"";return["plan_changed",`Nothing was applied, because the approved plan does not cover ${`${taskNames(
outside)} on ${named(distinctHosts(outside))}`}. Plan again, and approve that.${advice}`]}function failOn(result,gates){
let onHosts=(verb,count)=>{let hosts=hostsWith(result,count);return hosts.length>0?`${verb} ${named(hosts)}`:void 0},byTasks=(entries,what)=>entries.
length>0?`${taskNames(entries)} ${what}`:void 0,happened={changed:()=>onHosts(result.checkMode?"Tasks would change":"Tas\
ks changed","changed"),rescued:()=>onHosts("A rescue ran on","rescued"),ignored:()=>onHosts("Errors were ignored on","ig\
nored"),unmatched:()=>result.unmatched.map(unmatchedText)[0],unchecked:()=>byTasks(planEntries(result,"unchecked"),"coul\
d not be previewed"),unplanned:()=>byTasks(result.approval?.unplanned??[],"changed a host outside the plan")};for(let gate of FAIL_ON.
filter(name=>gates.failOn.includes(name))){let what=happened[gate]();if(what)return[gate,`${what}, and fail_on lists "${gate}\
".`]}return null}function success(result,hosts){if(result.listOnly)return"Ansible checked the playbook and ran no task.";
if(result.hosts.length===0)return result.shard?"This shard had no host to run on.":"No play matched a host.";let passed=hostsThatEnded(
result,"ok"),rescued=hostsWith(result,"rescued"),unplanned=taskCount(result.approval?.unplanned??[]),changed=hostsWith(result,
"changed").length;return`${[passed.length>0?`Succeeded on ${plural(passed.length,"host")} (${named(passed)})`:"No host s\
ucceeded",...result.checkMode?planClauses(result):[`${changed>0?hosts(changed):"nothing"} changed`],...unplanned>0?[`${plural(
unplanned,"task")} made changes outside the plan`]:[],...rescued.length>0?[`a rescue ran on ${named(rescued)}`]:[],...casualties(
result).map(clause=>`${clause}, which is tolerated`)].join("; ")}.`}function planClauses(result){let[changes,unchecked,ran]=[
previewedChanges(result),planEntries(result,"unchecked"),planEntries(result,"ran")],[tasks,hosts]=[entries=>plural(taskCount(
entries),"task"),entries=>plural(distinctHosts(entries).length,"host")],previewed=new Set(changes.map(({task})=>taskKey(
task))),files=new Set(result.diffs.filter(({task})=>previewed.has(taskKey(task))).map(fileOf).filter(Boolean)).size,clauses=[
changes.length>0&&`${tasks(changes)} would change ${hosts(changes)}${files>0?` and ${plural(files,"file")}`:""}`,unchecked.
length>0&&`${tasks(unchecked)} unchecked, which could change ${hosts(unchecked)}`,ran.length>0&&`${tasks(ran)} really ch\
anged ${hosts(ran)}`].filter(clause=>clause!==!1);return clauses.length>0?clauses:["nothing would change"]}function successNotes(result){
let passed=result.hosts.filter(({state})=>state==="ok"),idle=passed.filter(host=>!isInRecap(host)).map(({name})=>name),recovered=passed.
filter(({counts})=>counts.failed+counts.unreachable>0).map(({name})=>name),notes=casualties(result).map(clause=>({level:"\
warning",text:`Tolerated: ${clause}.`}));if(idle.length>0&&notes.push({level:"warning",text:`A play matched ${named(idle)}\
, but no task ran there. Check the tags.`}),recovered.length>0){let text=`The recap counts a failure on ${named(recovered)}\
, but a rescue or clear_host_errors handled it and Ansible carried on.`;notes.push({level:"notice",text})}return notes}var RunOrder=class{#settings;#context;#step;#runner;#limit;#planSetting;constructor(settings,context,step,runner,{limit,
planSetting}){this.#settings=settings,this.#context=context,this.#step=step,this.#runner=runner,this.#limit=limit,this.#planSetting=
planSetting}async runAll(){let{approvedPlan,idempotence}=this.#settings.run,unseen=approvedPlan?await this.#checkPlan():
[];unseen!=="refused"&&(await this.#runWithRetries("attempt",unseen),idempotence&&await this.#runAgain())}async#checkPlan(){
let{log}=this.#context,{loadApprovedPlan}=await Promise.resolve().then(()=>__toESM(require("./approved-plan.js"),1)),approved=await loadApprovedPlan(
this.#settings,this.#planSetting,this.#context);this.#planSetting={...this.#planSetting,withDiffs:approved.withDiffs},log.
say("Planning again, to compare with the approved plan.");let fresh=await this.#runWithRetries("plan",[]),{gates}=this.#settings.
report,failOn2=gates.failOn.filter(gate=>gate==="unmatched");if(judge(fresh,{...gates,failOn:failOn2}).status!=="success")
return"refused";let[plan]=fresh.plans;if(!plan)throw new FaultError("setup_error","The fresh plan could not be recorded,\
 so nothing was applied.");let{notes,...check}=approved.check(plan,this.#step.galaxy??[]);return this.#step.check=check,
this.#step.notes.push(...notes),this.#context.debug(()=>`${check.outside.length} of the fresh plan's ${plural(plan.entries.
length,"item")} are not approved.`),check.outside.length>0?"refused":(log.say("The fresh plan is within the approved one\
. Applying."),allBut(fresh,hostsThatEnded(fresh,"ok")))}async#runWithRetries(purpose,leaveOut){let{retries,retryOn,retryDelay}=this.#settings.
run,{log,stopper}=this.#context,soFar=await this.#run(purpose,leaveOut);for(let number=1;number<=retries;number++){let hosts=hostsToRetry(
soFar,retryOn);if(this.#context.debug(()=>`With retry_on ${retryOn.join(" and ")}, a retry could help ${listOf(hosts)||"\
no host"}.`),hosts.length===0)break;log.say(`Retry ${number} of ${retries} in ${formatSeconds(retryDelay)}, for ${listOf(
hosts)}.`),await stopper.sleep(retryDelay),soFar=await this.#run(purpose,[...leaveOut,...allBut(soFar,hosts)])}return soFar}async#runAgain(){
let result=combine(this.#step),passed=hostsThatEnded(result,"ok");passed.length===0||judge(result,this.#settings.report.
gates).status!=="success"||(this.#context.log.say("Running again, to check that nothing changes."),await this.#run("idem\
potence",allBut(result,passed)))}async#run(purpose,leaveOut){let run=await this.#runner.run({purpose,limit:this.#limit,leaveOut,
planSetting:this.#planSetting});return this.#step.runs.push(run),attemptsOf(this.#step,purpose)??run.result}};function allBut({
hosts},wanted){let names=new Set(wanted);return hosts.map(({name})=>name).filter(name=>!names.has(name))}0&&(module.exports={RunOrder});
