"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},
"__esModule",{value:!0}),mod);var merge_files_exports={};__export(merge_files_exports,{mergeFiles:()=>mergeFiles});module.exports=__toCommonJS(merge_files_exports);function taskKey({play,name,file,line}){return JSON.stringify([play,name,file,line])}function indexBy(items,keyOf){let groups=new Map;
for(let item of items){let key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}
function groupBy(items,keyOf){return[...indexBy(items,keyOf).values()]}function distinctHosts(entries){return[...new Set(
entries.flatMap(({hosts})=>hosts))].sort()}function joinHosts(entries){return groupBy(entries,entry=>JSON.stringify({...entry,task:taskKey(entry.task),hosts:null})).
map(group=>({...group[0],hosts:group.flatMap(({hosts})=>hosts).sort()})).filter(({hosts})=>hosts.length>0)}function joinDistinctHosts(entries){
return joinHosts(entries).map(entry=>({...entry,hosts:distinctHosts([entry])}))}function distinct(items){return groupBy(
items,item=>JSON.stringify(item)).map(([first])=>first)}var COUNT_NAMES=["ok","changed","unreachable","failed","skipped","rescued","ignored"],HOST_STATES=["failed","unreachable",
"incomplete","ok"],OUTCOMES=["fatal","rescued","ignored","cleared","retried"],FAULT_REASONS=["invalid_input","setup_erro\
r","plan_missing","cancelled","timeout","unanswered_prompt","ansible_error"];function isMapping(value){return typeof value==
"object"&&value!==null&&!Array.isArray(value)}function emptyResult(fields={}){return{title:"",playbooks:[],target:null,checkouts:[],
origins:[],ansibleVersion:null,galaxy:[],checkMode:!1,listOnly:!1,startedAt:new Date().toISOString(),duration:0,exitCode:null,
complete:!1,fault:null,matched:!1,hosts:[],plays:[],skippedPlays:[],tasks:[],failures:[],changes:[],diffs:[],plans:[],approval:null,
inFlight:[],changedAgain:[],brokeOnSecondRun:[],missed:[],unmatched:[],customStats:{run:{},hosts:{},aggregated:[],ownShare:{},
hidden:{}},ansibleWarnings:[],notes:[],attempts:[],shard:null,passedOn:[],missingShards:[],...fields}}function fault(reason,message,detail=""){
return{reason,message,detail,file:null,line:null}}var FaultError=class extends Error{fault;constructor(reason,message,detail=""){
super(message),this.fault=fault(reason,message,detail)}};function warning(text2){return{level:"warning",text:text2}}var isWhole=value=>typeof value=="bigint"||Number.isSafeInteger(value);function aggregate(a,b){if(isWhole(a)&&isWhole(b)){
let sum=BigInt(a)+BigInt(b);return Number.isSafeInteger(Number(sum))?Number(sum):sum}return typeof a=="number"&&typeof b==
"number"||typeof a=="string"&&typeof b=="string"?a+b:Array.isArray(a)&&Array.isArray(b)?[...a,...b]:overlay(a,b)}function overlay(a,b){
return isMapping(a)&&isMapping(b)?joinValues(a,b,(_,x,y)=>overlay(x,y)):b}function joinValues(a,b,join){let joined=new Map(
Object.entries(a));for(let[name,value]of Object.entries(b))joined.set(name,joined.has(name)?join(name,joined.get(name),value):
value);return Object.fromEntries(joined)}function addCustomStats(a,b){let add=(x,y)=>joinValues(x,y,(name,earlier,later)=>b.
aggregated.includes(name)?aggregate(earlier,later):later);return{run:add(a.run,b.run),hosts:joinValues(a.hosts,b.hosts,(_,x,y)=>add(
x,y)),aggregated:distinct([...a.aggregated,...b.aggregated]),ownShare:{},hidden:{...a.hidden,...b.hidden}}}function addShardStats(a,b){
let own=Object.entries(b.run).flatMap(([name,value])=>!Object.hasOwn(a.run,name)||!Object.hasOwn(b.ownShare,name)?[[name,
value]]:b.ownShare[name]===null?[]:[[name,b.ownShare[name]]]);return addCustomStats(a,{...b,run:Object.fromEntries(own)})}var LETTERS={running:"x",failed:"f",unreachable:"u",notified:"n",rescued:"r",ignored:"i",changed:"c",withheld:"w",unchecked:"\
k",ok:"o",idle:"p",skipped:"s"},NOTHING="-",MARK=Object.fromEntries(Object.entries(LETTERS).map(([name,letter])=>[name,letter.
charCodeAt(0)])),WEIGHTS=new Uint8Array(128);for(let[rank,mark]of Object.values(MARK).reverse().entries())WEIGHTS[mark]=
rank+1;function moreTelling(a,b){return(WEIGHTS[b]??0)>(WEIGHTS[a]??0)?b:a}function encodeMarks(marks){let parts=[];for(let from=0,
to=0;from<marks.length;from=to){let mark=marks[from]??0;for(;marks[to]===mark;)to++;if(mark===0&&to===marks.length)break;
parts.push((mark===0?NOTHING:String.fromCharCode(mark))+(to-from>1?to-from:""))}return parts.join("")}function decodeMarks(text2,hostCount2){
let marks=new Uint8Array(hostCount2),at=0;for(let[,letter=NOTHING,times]of text2.matchAll(/(\D)(\d*)/g)){let end=at+Number(
times||1);letter!==NOTHING&&marks.fill(letter.charCodeAt(0),at,end),at=end}return marks}var SUCCEEDED=[MARK.ok,MARK.changed,MARK.unchecked,MARK.idle],FAILED=[MARK.failed,MARK.unreachable,MARK.rescued,MARK.ignored],
RAN=[...SUCCEEDED,...FAILED];var playRef=name=>({play:name,name,file:null,line:null});function countsFrom(row){return Object.fromEntries(COUNT_NAMES.map((name,index)=>[name,row[index]??0]))}function sumCounts(hosts){
return countsFrom(COUNT_NAMES.map(name=>hosts.reduce((sum,host)=>sum+host.counts[name],0)))}function byName(a,b){return+(a.name>b.name)-+(a.name<b.name)}function roundSeconds(seconds){return Math.round(seconds*1e3)/1e3}function positionsIn(hosts){let positions=new Map(hosts.map(({name},position)=>[name,position]));return result=>result.hosts.
map(({name})=>positions.get(name)??-1)}function shifter(result,startedAt){let offset=(Date.parse(result.startedAt)-Date.
parse(startedAt))/1e3;return span2=>({...span2,start:roundSeconds(span2.start+offset)})}var UNFINISHED=[MARK.failed,MARK.
unreachable,MARK.notified,MARK.running];function joinTimelines(results,onto,joining){let positionsOf=positionsIn(onto.hosts),
plays=[],entries=[];for(let result of results){let[positions,shift]=[positionsOf(result),shifter(result,onto.startedAt)],
moved=hosts=>hosts.map(host=>positions[host]??-1).filter(host=>host>=0);for(let play of result.plays)plays.push({...shift(
play),batches:play.batches.map(batch=>({...shift(batch),hosts:moved(batch.hosts)}))});for(let task of result.tasks)entries.
push({task:shift(task),positions})}let tasks=(joining==="apart"?entries.map(entry=>[entry]):groupBy(entries,({task})=>taskKey(
task))).map(group=>{let marks=new Uint8Array(onto.hosts.length);for(let{task,positions}of group)decodeMarks(task.marks,positions.
length).forEach((mark,host)=>{let at=positions[host]??-1,earlier=marks[at]??0,isRedone=joining==="attempts"&&mark!==0&&UNFINISHED.
includes(earlier);at>=0&&(marks[at]=isRedone?mark:moreTelling(earlier,mark))});let duration=group.map(({task})=>task.duration).
reduce((a,b)=>joining==="attempts"?a+b:Math.max(a,b));return{...group[0].task,duration:roundSeconds(duration),marks:encodeMarks(
marks)}});return{plays,tasks}}function joinLists(results){return{origins:distinct(results.flatMap(result=>result.origins)),
failures:joinHosts(results.flatMap(result=>result.failures)),changes:joinDistinctHosts(results.flatMap(result=>result.changes)),
diffs:joinDistinctHosts(results.flatMap(result=>result.diffs)),plans:joinPlans(results.flatMap(result=>result.plans)),inFlight:joinDistinctHosts(
results.flatMap(result=>result.inFlight)),changedAgain:joinDistinctHosts(results.flatMap(result=>result.changedAgain)),ansibleWarnings:distinct(
results.flatMap(result=>result.ansibleWarnings)),notes:distinct(results.flatMap(result=>result.notes))}}function joinPlans(plans){
return groupBy(plans,plan=>JSON.stringify({...plan,entries:null})).map(group=>({...group[0],entries:joinDistinctHosts(group.
flatMap(({entries})=>entries))}))}function worstFault(results){return results.flatMap(({fault:fault2})=>fault2??[]).sort(
(a,b)=>FAULT_REASONS.indexOf(a.reason)-FAULT_REASONS.indexOf(b.reason))[0]??null}var ASPECTS=[["the number of shards. Merge the files of one matrix only",({shard})=>shard?.total],["the mode: one is fro\
m check mode or only listed its tasks, and the other is not. Run every shard alike",({checkMode,listOnly})=>[checkMode,listOnly]],
["the tags. Run every shard alike",({target})=>target&&[target.tags.toSorted(),target.skipTags.toSorted()]],["the invent\
ory. Give every shard the same one",({target})=>target?.inventory],["the host list, so hosts may have been missed. Give \
every shard the same inventory and limit",({shard})=>shard?.fleet]],indexOf=({result})=>result.shard?.index??0,valuesOf=({
result})=>ASPECTS.map(([,read])=>read(result)??null).map(value=>value===null?null:JSON.stringify(value));function sortIntoRuns(parts){
return groupBy(parts,({file,result})=>result.shard?JSON.stringify(result.playbooks):file).flatMap(group=>group[0].result.
shard?sortShards(group):[group])}function missingFrom(set){let total=set[0].result.shard?.total??0,present=new Set(set.map(
indexOf));return Array.from({length:total},(_,position)=>position+1).filter(index=>!present.has(index)).map(index=>`${index}\
/${total}`)}function sortShards(shards){let values=new Map(shards.map(shard=>[shard,valuesOf(shard)])),unknowns=shard=>values.
get(shard)?.filter(value=>value===null).length??0,disagreement=(a,b)=>{let[left=[],right=[]]=[values.get(a),values.get(b)];
return ASPECTS.find((_,at)=>left[at]!==null&&right[at]!==null&&left[at]!==right[at])?.[0]},sets=[];for(let shard of shards.
toSorted((a,b)=>unknowns(a)-unknowns(b))){let fitting=sets.filter(([first])=>!disagreement(first,shard)),twinIn=set2=>set2.
find(other=>indexOf(other)===indexOf(shard)),free=fitting.filter(set2=>!twinIn(set2)),set=free.find(([first])=>first.result.
title===shard.result.title)??free[0],twin=set?void 0:fitting.map(twinIn).find(other=>other&&isRepeat(other.result,shard.
result));if(twin){let name=`${indexOf(shard)}/${shard.result.shard?.total}`;throw refusal(twin,shard,`are duplicates of \
shard ${name}. Keep one, or give separate runs different titles`)}set?set.push(shard):sets.push([shard])}return refuseHalves(
sets.filter(set=>missingFrom(set).length>0),disagreement),sets.map(set=>set.sort((a,b)=>indexOf(a)-indexOf(b)))}function isRepeat(a,b){
let names=new Set(a.hosts.map(({name})=>name)),areApart=names.size>0&&b.hosts.length>0&&!b.hosts.some(({name})=>names.has(
name));return a.title===b.title&&!areApart}function refuseHalves(partial,disagreement){for(let[at,set]of partial.entries()){
let indexes=new Set(set.map(indexOf));for(let other of partial.slice(at+1)){let difference=disagreement(set[0],other[0]);
if(difference&&!other.some(shard=>indexes.has(indexOf(shard))))throw refusal(set[0],other[0],`disagree on ${difference}`)}}}
function refusal(a,b,problem){return new FaultError("invalid_input",`merge: ${a.file} and ${b.file} ${problem}.`)}function mergeParts(parts){let runs=sortIntoRuns(parts),missingShards=runs.flatMap(missingFrom),results=parts.map(labelled).
sort((a,b)=>a.startedAt.localeCompare(b.startedAt)),startedAt=results[0]?.startedAt??new Date().toISOString(),overlooked=runs.
flatMap(playsOverlooked),owed=overlooked.flatMap(({hosts:hosts2})=>hosts2),hosts=joinHostResults([...results.flatMap(result=>result.
hosts),...owed.map(name=>({name,state:"incomplete",counts:countsFrom([])}))]),{plays,tasks}=joinTimelines(results,{hosts,
startedAt},"parallel"),lists=joinLists(results),targets=distinct(results.map(({target})=>target)),ends=results.map(result=>(Date.
parse(result.startedAt)-Date.parse(startedAt))/1e3+result.duration),exitCodes=results.flatMap(({exitCode})=>exitCode??[]);
return emptyResult({...lists,notes:[...mixedModes(results),...lists.notes],target:targets.length===1?targets[0]:null,playbooks:distinct(
results.flatMap(({playbooks})=>playbooks)),checkouts:distinct(results.flatMap(({checkouts})=>checkouts)),ansibleVersion:distinct(
results.flatMap(({ansibleVersion})=>ansibleVersion??[])).join(", ")||null,galaxy:distinct(results.flatMap(({galaxy})=>galaxy)),
checkMode:results.every(({checkMode})=>checkMode),listOnly:results.every(({listOnly})=>listOnly),startedAt,duration:roundSeconds(
Math.max(...ends)),exitCode:exitCodes.length>0?Math.max(...exitCodes):null,complete:missingShards.length===0&&results.every(
({complete})=>complete),fault:worstFault(results),matched:results.some(hasHosts)&&runs.every(ranOrWasAllowedNotTo),hosts,
plays:joinPlays(plays),skippedPlays:distinct(runs.flatMap(playsNeverBegun)),tasks,approval:joinApprovals(results.flatMap(
({approval})=>approval??[])),brokeOnSecondRun:distinct(results.flatMap(result=>result.brokeOnSecondRun)).sort(),missed:joinDistinctHosts(
[...results.flatMap(result=>result.missed),...overlooked]),unmatched:distinct(runs.flatMap(unmatchedInAll)),customStats:runs.
map(run=>run.map(({result})=>result.customStats).reduce(addShardStats)).reduce(addCustomStats),attempts:joinAttempts(results),
missingShards:[...missingShards,...results.flatMap(result=>result.missingShards)]})}var hasHosts=result=>result.hosts.length>
0;function ranOrWasAllowedNotTo(run){return run.some(({result})=>hasHosts(result))||run.every(({reason})=>reason!=="no_h\
osts")}function labelled({result}){if(!result.fault)return result;let label=result.shard?`Shard ${result.shard.index}/${result.
shard.total}`:result.title;return{...result,fault:{...result.fault,message:`${label}: ${result.fault.message}`}}}function playsOverlooked(run){
let results=run.map(({result})=>result),passedOn=results.flatMap(result=>result.passedOn),isKnown=results.every(({plays})=>plays.
every(({position})=>position!==null));if(passedOn.length===0||!isKnown||missingFrom(run).length>0)return[];let done=new Set(
results.flatMap(({plays,hosts})=>plays.flatMap(({position,batches})=>batches.flatMap(batch=>batch.hosts.map(at=>`${position}\
 ${hosts[at]?.name}`)))));return passedOn.map(({play,position,hosts})=>({kind:"play",task:playRef(play),hosts:hosts.filter(
host=>!done.has(`${position} ${host}`))}))}function playsNeverBegun(run){let names=new Set(run.flatMap(({result})=>result.
plays.filter(play=>play.hostCount>0).map(({name})=>name)));return run.flatMap(({result})=>result.skippedPlays).filter(name=>!names.
has(name))}function unmatchedInAll(run){let judges=run.map(({result})=>result).filter(result=>result.complete&&result.plays.
length>0);return groupBy(judges.flatMap(result=>distinct(result.unmatched)),each=>JSON.stringify(each)).filter(group=>group[0].
kind==="hosts"||group.length===judges.length).map(([first])=>first)}function joinApprovals(approvals){return approvals.length===
0?null:{applied:approvals.every(({applied})=>applied),outside:joinDistinctHosts(approvals.flatMap(({outside})=>outside)),
unplanned:joinDistinctHosts(approvals.flatMap(({unplanned})=>unplanned))}}function mixedModes(results){let previews=results.
filter(({checkMode,listOnly})=>checkMode||listOnly).length;return previews===0||previews===results.length?[]:[warning(`${previews}\
 of the ${results.length} merged results are from check mode or a listing, and deployed nothing.`)]}function joinHostResults(hosts){
return groupBy(hosts,({name})=>name).map(group=>({name:group[0].name,state:HOST_STATES.find(state=>group.some(host=>host.
state===state))??"ok",counts:sumCounts(group)})).sort(byName)}function joinPlays(plays){return groupBy(plays,({name})=>name).
map(group=>{let start=Math.min(...group.map(play=>play.start)),end=Math.max(...group.map(play=>play.start+play.duration)),
hostCount2=group.reduce((sum,play)=>sum+play.hostCount,0),batches=group.flatMap(play=>play.batches);return{...group[0],start,
duration:roundSeconds(end-start),hostCount:hostCount2,batches}})}function joinAttempts(results){let numbered=results.flatMap(
({attempts})=>attempts.map((attempt,number2)=>({...attempt,number:number2})));return groupBy(numbered,({number:number2})=>String(
number2)).map(group=>({hostCount:group.reduce((sum,{hostCount:hostCount2})=>sum+hostCount2,0),exitCode:Math.max(...group.
map(({exitCode})=>exitCode??0)),duration:Math.max(...group.map(({duration})=>duration)),recovered:group.flatMap(({recovered})=>recovered).
sort(),remaining:group.flatMap(({remaining})=>remaining).sort()}))}var import_node_fs=require("node:fs"),import_node_path=require("node:path");var import_node_os=require("node:os");function messageOf(error){return error instanceof Error?error.message:String(error)}var MAX_FILE_BYTES=16*1024*1024;function expandHome(path){return path.replace(/^~(?=\/|$)/,()=>(0,import_node_os.homedir)())}var store$4,DEFAULT_CONFIG={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function getGlobalConfig(config$1){return!config$1&&!store$4?DEFAULT_CONFIG:{lang:config$1?.lang??store$4?.lang,message:config$1?.
message,abortEarly:config$1?.abortEarly??store$4?.abortEarly,abortPipeEarly:config$1?.abortPipeEarly??store$4?.abortPipeEarly}}var store$3;function getGlobalMessage(lang){return store$3?.get(lang)}var store$2;function getSchemaMessage(lang){return store$2?.get(lang)}var store$1;function getSpecificMessage(reference,lang){return store$1?.get(reference)?.get(lang)}function _stringify(input){let type=typeof input;return type==="string"?`"${input}"`:type==="number"||type==="bigint"||type===
"boolean"?`${input}`:type==="object"||type==="function"?(input&&Object.getPrototypeOf(input)?.constructor?.name)??"null":
type}function _addIssue(context,label,dataset,config$1,other){let input=other&&"input"in other?other.input:dataset.value,
expected=other?.expected??context.expects??null,received=other?.received??_stringify(input),issue={kind:context.kind,type:context.
type,input,expected,received,message:`Invalid ${label}: ${expected?`Expected ${expected} but r`:"R"}eceived ${received}`,
requirement:context.requirement,path:other?.path,issues:other?.issues,lang:config$1.lang,abortEarly:config$1.abortEarly,
abortPipeEarly:config$1.abortPipeEarly},isSchema=context.kind==="schema",message$1=other?.message??context.message??getSpecificMessage(
context.reference,issue.lang)??(isSchema?getSchemaMessage(issue.lang):null)??config$1.message??getGlobalMessage(issue.lang);
message$1!==void 0&&(issue.message=typeof message$1=="function"?message$1(issue):message$1),isSchema&&(dataset.typed=!1),
dataset.issues?dataset.issues.push(issue):dataset.issues=[issue]}function _joinExpects(values$1,separator){let list=[...new Set(values$1)];return list.length>1?`(${list.join(` ${separator}\
 `)})`:list[0]??"never"}function _standardSchema(schema){return schema["~standard"]={version:1,vendor:"valibot",validate:value$1=>schema["\
~run"]({value:value$1},getGlobalConfig())},schema}function entriesFromList(list,schema){let entries$1={};for(let key of list)
entries$1[key]=schema;return entries$1}function getDotPath(issue){if(issue.path){let key="",separator="";for(let item of issue.path)if(typeof item.key=="string"||
typeof item.key=="number")key+=`${separator}${item.key}`,separator=".";else return null;return key}return null}var EMOJI_REGEX=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\
\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base\
}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier\
}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function check(requirement,message$1){return{kind:"validation",type:"check",reference:check,async:!1,expects:null,requirement,
message:message$1,"~run"(dataset,config$1){return dataset.typed&&!this.requirement(dataset.value)&&_addIssue(this,"input",
dataset,config$1),dataset}}}function integer(message$1){return{kind:"validation",type:"integer",reference:integer,async:!1,expects:null,requirement:Number.
isInteger,message:message$1,"~run"(dataset,config$1){return dataset.typed&&!this.requirement(dataset.value)&&_addIssue(this,
"integer",dataset,config$1),dataset}}}function maxValue(requirement,message$1){return{kind:"validation",type:"max_value",reference:maxValue,async:!1,expects:`\
<=${requirement instanceof Date?requirement.toJSON():_stringify(requirement)}`,requirement,message:message$1,"~run"(dataset,config$1){
return dataset.typed&&!(dataset.value<=this.requirement)&&_addIssue(this,"value",dataset,config$1,{received:dataset.value instanceof
Date?dataset.value.toJSON():_stringify(dataset.value)}),dataset}}}function minValue(requirement,message$1){return{kind:"validation",type:"min_value",reference:minValue,async:!1,expects:`\
>=${requirement instanceof Date?requirement.toJSON():_stringify(requirement)}`,requirement,message:message$1,"~run"(dataset,config$1){
return dataset.typed&&!(dataset.value>=this.requirement)&&_addIssue(this,"value",dataset,config$1,{received:dataset.value instanceof
Date?dataset.value.toJSON():_stringify(dataset.value)}),dataset}}}function regex(requirement,message$1){return{kind:"validation",type:"regex",reference:regex,async:!1,expects:`${requirement}`,
requirement,message:message$1,"~run"(dataset,config$1){return dataset.typed&&!this.requirement.test(dataset.value)&&_addIssue(
this,"format",dataset,config$1),dataset}}}var ABORT_EARLY_CONFIG={abortEarly:!0};function getFallback(schema,dataset,config$1){return typeof schema.fallback=="function"?schema.fallback(dataset,config$1):
schema.fallback}function getDefault(schema,dataset,config$1){return typeof schema.default=="function"?schema.default(dataset,config$1):schema.
default}function is(schema,input){return!schema["~run"]({value:input},ABORT_EARLY_CONFIG).issues}function array(item,message$1){return _standardSchema({kind:"schema",type:"array",reference:array,expects:"Array",async:!1,
item,message:message$1,"~run"(dataset,config$1){let input=dataset.value;if(Array.isArray(input)){dataset.typed=!0,dataset.
value=[];for(let key=0;key<input.length;key++){let value$1=input[key],itemDataset=this.item["~run"]({value:value$1},config$1);
if(itemDataset.issues){let pathItem={type:"array",origin:"value",input,key,value:value$1};for(let issue of itemDataset.issues)
issue.path?issue.path.unshift(pathItem):issue.path=[pathItem],dataset.issues?.push(issue);if(dataset.issues||(dataset.issues=
itemDataset.issues),config$1.abortEarly){dataset.typed=!1;break}}itemDataset.typed||(dataset.typed=!1),dataset.value.push(
itemDataset.value)}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function boolean(message$1){return _standardSchema({kind:"schema",type:"boolean",reference:boolean,expects:"boolean",async:!1,
message:message$1,"~run"(dataset,config$1){return typeof dataset.value=="boolean"?dataset.typed=!0:_addIssue(this,"type",
dataset,config$1),dataset}})}function custom(check$1,message$1){return _standardSchema({kind:"schema",type:"custom",reference:custom,
expects:"unknown",async:!1,check:check$1,message:message$1,"~run"(dataset,config$1){return this.check(dataset.value)?dataset.
typed=!0:_addIssue(this,"type",dataset,config$1),dataset}})}function nullable(wrapped,default_){return _standardSchema({kind:"schema",type:"nullable",reference:nullable,expects:`(${wrapped.
expects} | null)`,async:!1,wrapped,default:default_,"~run"(dataset,config$1){return dataset.value===null&&(this.default!==
void 0&&(dataset.value=getDefault(this,dataset,config$1)),dataset.value===null)?(dataset.typed=!0,dataset):this.wrapped["\
~run"](dataset,config$1)}})}function nullish(wrapped,default_){return _standardSchema({kind:"schema",type:"nullish",reference:nullish,expects:`(${wrapped.
expects} | null | undefined)`,async:!1,wrapped,default:default_,"~run"(dataset,config$1){return(dataset.value===null||dataset.
value===void 0)&&(this.default!==void 0&&(dataset.value=getDefault(this,dataset,config$1)),dataset.value===null||dataset.
value===void 0)?(dataset.typed=!0,dataset):this.wrapped["~run"](dataset,config$1)}})}function number(message$1){return _standardSchema({kind:"schema",type:"number",reference:number,expects:"number",async:!1,
message:message$1,"~run"(dataset,config$1){return typeof dataset.value=="number"&&!isNaN(dataset.value)?dataset.typed=!0:
_addIssue(this,"type",dataset,config$1),dataset}})}function object(entries$1,message$1){return _standardSchema({kind:"sc\
hema",type:"object",reference:object,expects:"Object",async:!1,entries:entries$1,message:message$1,"~run"(dataset,config$1){
let input=dataset.value;if(input&&typeof input=="object"){dataset.typed=!0,dataset.value={};for(let key in this.entries){
let valueSchema=this.entries[key],isKeyPresent=key in input;if(isKeyPresent||(valueSchema.type==="exact_optional"||valueSchema.
type==="optional"||valueSchema.type==="nullish")&&valueSchema.default!==void 0){let value$1=isKeyPresent?input[key]:getDefault(
valueSchema),valueDataset=valueSchema["~run"]({value:value$1},config$1);if(valueDataset.issues){let pathItem={type:"obje\
ct",origin:"value",input,key,value:value$1};for(let issue of valueDataset.issues)issue.path?issue.path.unshift(pathItem):
issue.path=[pathItem],dataset.issues?.push(issue);if(dataset.issues||(dataset.issues=valueDataset.issues),config$1.abortEarly){
dataset.typed=!1;break}}valueDataset.typed||(dataset.typed=!1),dataset.value[key]=valueDataset.value}else if(valueSchema.
fallback!==void 0)dataset.value[key]=getFallback(valueSchema);else if(valueSchema.type!=="exact_optional"&&valueSchema.type!==
"optional"&&valueSchema.type!=="nullish"&&(_addIssue(this,"key",dataset,config$1,{input:void 0,expected:`"${key}"`,path:[
{type:"object",origin:"key",input,key,value:input[key]}]}),config$1.abortEarly))break}}else _addIssue(this,"type",dataset,
config$1);return dataset}})}function optional(wrapped,default_){return _standardSchema({kind:"schema",type:"optional",reference:optional,expects:`(${wrapped.
expects} | undefined)`,async:!1,wrapped,default:default_,"~run"(dataset,config$1){return dataset.value===void 0&&(this.default!==
void 0&&(dataset.value=getDefault(this,dataset,config$1)),dataset.value===void 0)?(dataset.typed=!0,dataset):this.wrapped["\
~run"](dataset,config$1)}})}function picklist(options,message$1){return _standardSchema({kind:"schema",type:"picklist",reference:picklist,expects:_joinExpects(
options.map(_stringify),"|"),async:!1,options,message:message$1,"~run"(dataset,config$1){return this.options.includes(dataset.
value)?dataset.typed=!0:_addIssue(this,"type",dataset,config$1),dataset}})}function string(message$1){return _standardSchema({kind:"schema",type:"string",reference:string,expects:"string",async:!1,
message:message$1,"~run"(dataset,config$1){return typeof dataset.value=="string"?dataset.typed=!0:_addIssue(this,"type",
dataset,config$1),dataset}})}function pipe(...pipe$1){return _standardSchema({...pipe$1[0],pipe:pipe$1,"~run"(dataset,config$1){for(let item of pipe$1)
if(item.kind!=="metadata"){if(dataset.issues&&(item.kind==="schema"||item.kind==="transformation")){dataset.typed=!1;break}
(!dataset.issues||!config$1.abortEarly&&!config$1.abortPipeEarly)&&(dataset=item["~run"](dataset,config$1))}return dataset}})}function safeParse(schema,input,config$1){let dataset=schema["~run"]({value:input},getGlobalConfig(config$1));return{typed:dataset.
typed,success:!dataset.issues,output:dataset.value,issues:dataset.issues}}var[QUOTE,BACKSLASH]=[34,92],LONG_NUMBER=/[:,[]\s*-?\d{16}/,NUMBER=/-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/y,newTag=()=>`bigin\
t${Math.random()}:`;function parseExact(json){if(!LONG_NUMBER.test(json))return JSON.parse(json);let tag=newTag(),parts=[],copied=0;return scanOutsideStrings(
json,at=>{NUMBER.lastIndex=at;let number2=NUMBER.exec(json)?.[0]??"";return/^-?\d+$/.test(number2)&&!Number.isSafeInteger(
Number(number2))&&(parts.push(json.slice(copied,at),`"${tag}${number2}"`),copied=at+number2.length),number2.length}),JSON.
parse(parts.join("")+json.slice(copied),(_,each)=>typeof each=="string"&&each.startsWith(tag)?BigInt(each.slice(tag.length)):
each)}function nestingDepth(json){let[depth,deepest]=[0,0];return scanOutsideStrings(json,at=>{let character=json[at];return character===
"["||character==="{"?deepest=Math.max(deepest,++depth):(character==="]"||character==="}")&&depth--,1}),deepest}function scanOutsideStrings(json,visit){
for(let at=0;at<json.length;){if(json.charCodeAt(at)!==QUOTE){at+=visit(at)||1;continue}for(at++;at<json.length&&json.charCodeAt(
at)!==QUOTE;)at+=json.charCodeAt(at)===BACKSLASH?2:1;at++}}var SCHEMA=1,MAX_SHARDS=1e3;var MAX_DEPTH=1e3,text=string(),texts=array(text),count=pipe(number(),integer(),minValue(0)),mapping=custom(isMapping),location={
file:nullable(text),line:nullable(count)},taskRef={play:text,name:text,...location},span={start:number(),duration:number()},
taskHosts={task:object(taskRef),hosts:texts},shardNumber=pipe(count,minValue(1),maxValue(MAX_SHARDS)),listOf=entries=>array(
object(entries)),added=item=>optional(array(item),()=>[]),planEntry={...taskHosts,kind:picklist(["change","unchecked","q\
uiet","ran"]),match:picklist(["content","no_log","tag"]),once:boolean(),shown:text,digests:array(pipe(text,regex(/^[\w-]{16}$/)))},
RESULT=object({title:text,playbooks:texts,target:nullish(object({inventory:texts,limit:nullable(texts),tags:texts,skipTags:texts}),
null),checkouts:added(object({path:text,commit:nullable(text),url:nullable(pipe(text,regex(/^https?:\/\/[\w.:/-]+$/))),own:boolean()})),
origins:added(object({play:text,file:text,via:listOf(location)})),ansibleVersion:nullable(text),galaxy:added(object({kind:picklist(
["role","collection"]),name:text,version:text})),checkMode:boolean(),listOnly:boolean(),startedAt:pipe(text,check(time=>!Number.
isNaN(Date.parse(time)))),duration:number(),exitCode:nullable(count),complete:boolean(),fault:nullable(object({reason:picklist(
FAULT_REASONS),message:text,detail:text,...location})),matched:boolean(),hosts:listOf({name:text,state:picklist(HOST_STATES),
counts:object(entriesFromList(COUNT_NAMES,count))}),plays:listOf({name:text,position:nullish(count,null),...span,hostCount:count,
batches:added(object({...span,hosts:array(count)}))}),skippedPlays:texts,tasks:listOf({...taskRef,...span,handler:optional(
boolean(),!1),marks:optional(pipe(text,regex(/^(?!\d)[-a-z\d]*$/)),"")}),failures:listOf({...taskHosts,kind:picklist(["f\
ailed","unreachable"]),outcome:picklist(OUTCOMES),noLog:boolean(),message:text,stderr:text,stdout:optional(text,""),address:optional(
text,""),isCause:optional(boolean(),!1),rc:nullable(number())}),changes:listOf(taskHosts),diffs:listOf({...taskHosts,path:text,
text,omitted:nullable(picklist(["binary","large","no_log"])),added:optional(count,0),removed:optional(count,0),attributes:optional(
text,"")}),plans:added(object({playbooks:texts,inventory:texts,withDiffs:boolean(),entries:listOf(planEntry)})),approval:nullish(
object({applied:boolean(),outside:listOf({...planEntry,isNew:boolean()}),unplanned:listOf(taskHosts)}),null),inFlight:listOf(
taskHosts),changedAgain:listOf(taskHosts),brokeOnSecondRun:added(text),missed:added(object({...taskHosts,kind:picklist([
"task","handler","play"])})),unmatched:added(object({kind:picklist(["tags","skip_tags","limit","hosts"]),word:text,...location})),
customStats:object({run:mapping,hosts:custom(hosts=>isMapping(hosts)&&Object.values(hosts).every(isMapping)),aggregated:texts,
ownShare:optional(mapping,()=>({})),hidden:optional(custom(names=>isMapping(names)&&is(texts,Object.values(names))),()=>({}))}),
ansibleWarnings:texts,notes:listOf({level:picklist(["warning","notice"]),text}),attempts:listOf({hostCount:count,exitCode:nullable(
count),duration:number(),recovered:texts,remaining:texts}),shard:nullable(object({index:shardNumber,total:shardNumber,fleet:nullable(
text)})),passedOn:added(object({play:text,position:count,hosts:texts})),missingShards:texts});function readResult(content){
if(nestingDepth(content)>MAX_DEPTH)return{problem:`is nested deeper than the limit of ${MAX_DEPTH} levels.`};let parsed;
try{parsed=parseExact(content)}catch{return{problem:"is corrupt: it is not valid JSON. Check that its upload finished."}}
let schema=parsed?.schema;if(typeof schema=="number"&&schema>SCHEMA)return{problem:`has schema version ${schema}, newer \
than this release's ${SCHEMA}. Upgrade the action in this job.`};if(!parsed||schema!==SCHEMA)return{problem:"is not a re\
sult file of this action. Narrow the glob."};let wrong=path=>({problem:`is corrupt: "${path}" is missing or wrong.`});if(!is(
text,parsed.reason))return wrong("reason");let{success,output,issues}=safeParse(RESULT,parsed,{abortEarly:!0});return success?
!output.complete&&!output.fault&&output.missingShards.length===0?{problem:"is corrupt: it is incomplete but gives no cau\
se."}:{result:output,reason:parsed.reason}:wrong(getDotPath(issues[0]))}var MAX_FILE_MIB=512;async function readResultFiles(globs,directory,{input,reason}){let{globSync}=await Promise.resolve().then(()=>__toESM(require("./vendor/tinyglobby.js"),1)),
refusal2=problem=>new FaultError(reason,`${input}: ${problem}`),ignore=globs.filter(glob=>glob.startsWith("!")).map(glob=>glob.
slice(1)),files=globs.filter(glob=>!glob.startsWith("!")).flatMap(glob=>{let found=globSync(expandHome(glob),{cwd:directory,
dot:!0,ignore});if(found.length>0)return found;throw refusal2(`"${glob}" matches no file in ${directory}. Download the r\
esult files first, and check the glob.`)});if(files.length===0)throw refusal2("every line starts with !, so no file is l\
eft. Add a glob that finds some.");return[...new Set(files)].sort().map(file=>{let content=contentOf((0,import_node_path.resolve)(
directory,file)),read=typeof content=="string"?readResult(content):content;if("problem"in read)throw refusal2(`${file} ${read.
problem}`);return{file,...read}})}function contentOf(path){try{return(0,import_node_fs.statSync)(path).size>=MAX_FILE_MIB*
2**20?{problem:`is over the limit of ${MAX_FILE_MIB} MiB.`}:(0,import_node_fs.readFileSync)(path,"utf8").replace(/^\ufeff/,
"")}catch(error){return{problem:`cannot be read (${messageOf(error)}).`}}}async function mergeFiles({merge,directory,warnings},context){let result=await readResultFiles(merge,directory,{input:"m\
erge",reason:"invalid_input"}).then(mergeParts).catch(error=>emptyResult({fault:context.faultOf(error)})),{fault:fault2}=context.
stopper;return{...result,...fault2&&{fault:fault2,complete:!1},notes:[...warnings.map(warning),...result.notes]}}0&&(module.exports={mergeFiles});
