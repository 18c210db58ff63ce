"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod)),__toCommonJS=mod=>__copyProps(__defProp({},
"__esModule",{value:!0}),mod);var approved_plan_exports={};__export(approved_plan_exports,{loadApprovedPlan:()=>loadApprovedPlan});module.exports=__toCommonJS(
approved_plan_exports);var import_promises=require("node:timers/promises");function wholeCharacters(text2,start,end){return text2.slice(start,end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g,"")}
function cutEnd(text2,max){return text2.length<=max?text2:`${wholeCharacters(text2,0,max-1)}\u2026`}function listOf(names,max=5,format=name=>name){let shown2=names.slice(0,max).map(format);return names.length>max?`${shown2.
join(", ")} and ${names.length-max} more`:shown2.join(", ")}function oneLine(text2){return text2.replace(/\s+/g," ").trim()}function messageOf(error){return error instanceof Error?error.message:String(error)}var REQUEST_TIMEOUT_MS=5e3,RETRY_DELAYS_MS=[500,1500],MAX_RETRY_AFTER_MS=5e3;async function clientFor(token,signal){let[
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
ork the token is read-only.)`:error.status&&error.response?` (HTTP ${error.status})`:""}var WORKFLOW_BOT="github-actions[bot]";async function ownComments(octokit,{owner,repo,number:number2},marker){let comments=await octokit.
paginate("GET /repos/{owner}/{repo}/issues/{issue_number}/comments",{owner,repo,issue_number:number2,per_page:100},({data})=>data.
filter(comment=>comment.body?.startsWith(marker))),login=comments.length>0?await ownLogin(octokit):void 0;return comments.
filter(({user})=>user?.login===login).map(({id,body=""})=>({id:Number(id),body}))}async function ownLogin(octokit){let unlessRefused=error=>{if(error.status!==void 0&&(error.status>=500||error.status===
429))throw error},user=await octokit.request("GET /user").catch(unlessRefused);return user?.data.login?user.data.login:(await octokit.
graphql("{ viewer { login } }").catch(unlessRefused))?.viewer?.login?.replace(/(\[bot\])?$/,"[bot]")??WORKFLOW_BOT}var createHash=algorithm=>require("node:crypto").createHash(algorithm);var MARKER_START="<!-- ansible-playbook-action ";function stampOf({body}){let[,marker="",place,details,run,plan]=/^(.*?-->)(?:\r?\n<!-- place (\w+) details (\w+) run (\d+) -->(?:\r?\n<!-- plan (.*) -->)?)?/.
exec(body)??[],linkedRun=/\/actions\/runs\/(\d+)\)\s*$/.exec(body)?.[1];return{marker,place,details,plan,run:Number(run??
linkedRun??0)}}var import_promises2=require("node:timers/promises");var import_node_fs=require("node:fs");function pullRequest(){let{GITHUB_EVENT_PATH,GITHUB_REPOSITORY=""}=process.env,[owner,repo]=GITHUB_REPOSITORY.split("/");
if(!GITHUB_EVENT_PATH||!owner||!repo)return;let event=JSON.parse((0,import_node_fs.readFileSync)(GITHUB_EVENT_PATH,"utf8")),
commentedOn=event.issue?.pull_request?event.issue:void 0,isOurs=({base})=>base?.repo?.url?base.repo.url.toLowerCase().endsWith(
`/repos/${GITHUB_REPOSITORY.toLowerCase()}`):base?.repo?.id===event.repository?.id,pull=event.pull_request??commentedOn??
event.workflow_run?.pull_requests?.find(isOurs);return Number.isInteger(pull?.number)?{owner,repo,number:Number(pull?.number),
head:pull?.head?.sha}:void 0}var LOOK_AGAIN_MS=[1e3,2e3];async function findPull(octokit,signal){let{GITHUB_REPOSITORY="",GITHUB_SHA:commit_sha,GITHUB_REF=""}=process.
env,[owner,repo]=GITHUB_REPOSITORY.split("/"),ofEvent=pullRequest();if(ofEvent||!owner||!repo||!commit_sha)return ofEvent;
let queued=/^refs\/heads\/gh-readonly-queue\/.*\/pr-(\d+)-\w+$/.exec(GITHUB_REF)?.[1];if(queued)return{owner,repo,number:Number(
queued)};for(let delay of[0,...LOOK_AGAIN_MS]){await(0,import_promises2.setTimeout)(delay,void 0,{signal});let merged=(await octokit.
paginate("GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls",{owner,repo,commit_sha,per_page:100})).filter(({merged_at,
base})=>merged_at&&(base?.repo?.full_name??GITHUB_REPOSITORY)===GITHUB_REPOSITORY),pull=merged.find(({merge_commit_sha})=>merge_commit_sha===
commit_sha)??(merged.length===1?merged[0]:void 0);if(pull)return{owner,repo,number:pull.number}}}var import_node_zlib=require("node:zlib");function taskKey({play,name,file,line}){return JSON.stringify([play,name,file,line])}function indexBy(items,keyOf){let groups=new Map;
for(let item of items){let key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}
function groupBy(items,keyOf){return[...indexBy(items,keyOf).values()]}function distinctHosts(entries){return[...new Set(
entries.flatMap(({hosts})=>hosts))].sort()}function joinHosts(entries){return groupBy(entries,entry=>JSON.stringify({...entry,task:taskKey(entry.task),hosts:null})).
map(group=>({...group[0],hosts:group.flatMap(({hosts})=>hosts).sort()})).filter(({hosts})=>hosts.length>0)}function joinDistinctHosts(entries){
return joinHosts(entries).map(entry=>({...entry,hosts:distinctHosts([entry])}))}function digestOf(...parts){return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0,16)}var ANY_HOST="",unnumbered=host=>host.includes("***")?host.replace(/(?: \((?:shard )?\d+\))+$/,""):host;function digestsByHost(entries,nameOf){
let byHost=new Map;for(let{hosts,once,digests}of entries.filter(entry=>entry.digests.length>0))for(let host of once?[ANY_HOST]:
hosts.map(nameOf)){let own=byHost.get(host)??new Set;for(let digest of digests)own.add(digest);byHost.set(host,own)}return byHost}
function approvedFrom({entries,...target},galaxy){return{...target,galaxy,digests:digestsByHost(entries,unnumbered)}}function wholeDigest(digests){
return digestOf([...digests.keys()].sort().map(host=>[host,[...digests.get(host)??[]].sort()]))}function isForTarget(plan,target){
return JSON.stringify([plan.playbooks,plan.inventory])===JSON.stringify([target.playbooks,target.inventory])}function compare(fresh,approved,redact){
let has=(digest,host)=>approved.some(({digests})=>digests.get(host)?.has(digest??"")),hasTask=(identity,host)=>has(identity,
redact(host))||has(identity,ANY_HOST),isExact=()=>approved.some(({whole})=>whole===wholeDigest(digestsByHost(fresh,redact)));
if(approved.some(({whole})=>whole)&&isExact())return{outside:[],hasTask};let outside=fresh.flatMap(entry=>{let refused=entry.
hosts.filter(host=>!entry.digests.every(digest=>has(digest,entry.once?ANY_HOST:redact(host))));return[!0,!1].map(isNew=>({
...entry,isNew,hosts:refused.filter(host=>hasTask(entry.digests[0]??"",host)!==isNew)}))});return{outside:joinDistinctHosts(
outside),hasTask}}function versionsThatMoved(now,approved){let before=approved.flatMap(({galaxy})=>galaxy);return now.flatMap(
({kind,name,version})=>{let earlier=before.find(each=>each.kind===kind&&each.name===name);return earlier&&earlier.version!==
version?[`${name} ${earlier.version} \u2192 ${version}`]:[]})}var MAX_UNPACKED_BYTES=64*2**20,FORMAT=1;function unpack(text2){let json=(0,import_node_zlib.inflateRawSync)(Buffer.from(text2,"base64"),{maxOutputLength:MAX_UNPACKED_BYTES}).
toString(),[format,plans]=JSON.parse(json);if(format!==FORMAT)throw new Error(`it has format ${format}, and this release\
 reads ${FORMAT}`);return plans.map(({sets,...target})=>({...target,digests:new Map(sets.flatMap(([hosts,digests])=>{let shared=new Set(
digests);return hosts.map(host=>[host,shared])}))}))}var COUNT_NAMES=["ok","changed","unreachable","failed","skipped","rescued","ignored"],HOST_STATES=["failed","unreachable",
"incomplete","ok"],OUTCOMES=["fatal","rescued","ignored","cleared","retried"],FAULT_REASONS=["invalid_input","setup_erro\
r","plan_missing","cancelled","timeout","unanswered_prompt","ansible_error"];function isMapping(value){return typeof value==
"object"&&value!==null&&!Array.isArray(value)}function fault(reason,message,detail=""){return{reason,message,detail,file:null,line:null}}var FaultError=class extends Error{fault;constructor(reason,message,detail=""){
super(message),this.fault=fault(reason,message,detail)}};function warning(text2){return{level:"warning",text:text2}}var import_node_fs2=require("node:fs"),import_node_path=require("node:path");var import_node_os=require("node:os");var MAX_FILE_BYTES=16*1024*1024;function expandHome(path){return path.replace(/^~(?=\/|$)/,()=>(0,import_node_os.homedir)())}var store$4,DEFAULT_CONFIG={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function getGlobalConfig(config$1){return!config$1&&!store$4?DEFAULT_CONFIG:{lang:config$1?.lang??store$4?.lang,message:config$1?.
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
taskHosts={task:object(taskRef),hosts:texts},shardNumber=pipe(count,minValue(1),maxValue(MAX_SHARDS)),listOf2=entries=>array(
object(entries)),added=item=>optional(array(item),()=>[]),planEntry={...taskHosts,kind:picklist(["change","unchecked","q\
uiet","ran"]),match:picklist(["content","no_log","tag"]),once:boolean(),shown:text,digests:array(pipe(text,regex(/^[\w-]{16}$/)))},
RESULT=object({title:text,playbooks:texts,target:nullish(object({inventory:texts,limit:nullable(texts),tags:texts,skipTags:texts}),
null),checkouts:added(object({path:text,commit:nullable(text),url:nullable(pipe(text,regex(/^https?:\/\/[\w.:/-]+$/))),own:boolean()})),
origins:added(object({play:text,file:text,via:listOf2(location)})),ansibleVersion:nullable(text),galaxy:added(object({kind:picklist(
["role","collection"]),name:text,version:text})),checkMode:boolean(),listOnly:boolean(),startedAt:pipe(text,check(time=>!Number.
isNaN(Date.parse(time)))),duration:number(),exitCode:nullable(count),complete:boolean(),fault:nullable(object({reason:picklist(
FAULT_REASONS),message:text,detail:text,...location})),matched:boolean(),hosts:listOf2({name:text,state:picklist(HOST_STATES),
counts:object(entriesFromList(COUNT_NAMES,count))}),plays:listOf2({name:text,position:nullish(count,null),...span,hostCount:count,
batches:added(object({...span,hosts:array(count)}))}),skippedPlays:texts,tasks:listOf2({...taskRef,...span,handler:optional(
boolean(),!1),marks:optional(pipe(text,regex(/^(?!\d)[-a-z\d]*$/)),"")}),failures:listOf2({...taskHosts,kind:picklist(["\
failed","unreachable"]),outcome:picklist(OUTCOMES),noLog:boolean(),message:text,stderr:text,stdout:optional(text,""),address:optional(
text,""),isCause:optional(boolean(),!1),rc:nullable(number())}),changes:listOf2(taskHosts),diffs:listOf2({...taskHosts,path:text,
text,omitted:nullable(picklist(["binary","large","no_log"])),added:optional(count,0),removed:optional(count,0),attributes:optional(
text,"")}),plans:added(object({playbooks:texts,inventory:texts,withDiffs:boolean(),entries:listOf2(planEntry)})),approval:nullish(
object({applied:boolean(),outside:listOf2({...planEntry,isNew:boolean()}),unplanned:listOf2(taskHosts)}),null),inFlight:listOf2(
taskHosts),changedAgain:listOf2(taskHosts),brokeOnSecondRun:added(text),missed:added(object({...taskHosts,kind:picklist(
["task","handler","play"])})),unmatched:added(object({kind:picklist(["tags","skip_tags","limit","hosts"]),word:text,...location})),
customStats:object({run:mapping,hosts:custom(hosts=>isMapping(hosts)&&Object.values(hosts).every(isMapping)),aggregated:texts,
ownShare:optional(mapping,()=>({})),hidden:optional(custom(names=>isMapping(names)&&is(texts,Object.values(names))),()=>({}))}),
ansibleWarnings:texts,notes:listOf2({level:picklist(["warning","notice"]),text}),attempts:listOf2({hostCount:count,exitCode:nullable(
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
refusal=problem=>new FaultError(reason,`${input}: ${problem}`),ignore=globs.filter(glob=>glob.startsWith("!")).map(glob=>glob.
slice(1)),files=globs.filter(glob=>!glob.startsWith("!")).flatMap(glob=>{let found=globSync(expandHome(glob),{cwd:directory,
dot:!0,ignore});if(found.length>0)return found;throw refusal(`"${glob}" matches no file in ${directory}. Download the re\
sult files first, and check the glob.`)});if(files.length===0)throw refusal("every line starts with !, so no file is lef\
t. Add a glob that finds some.");return[...new Set(files)].sort().map(file=>{let content=contentOf((0,import_node_path.resolve)(
directory,file)),read=typeof content=="string"?readResult(content):content;if("problem"in read)throw refusal(`${file} ${read.
problem}`);return{file,...read}})}function contentOf(path){try{return(0,import_node_fs2.statSync)(path).size>=MAX_FILE_MIB*
2**20?{problem:`is over the limit of ${MAX_FILE_MIB} MiB.`}:(0,import_node_fs2.readFileSync)(path,"utf8").replace(/^\ufeff/,
"")}catch(error){return{problem:`cannot be read (${messageOf(error)}).`}}}var missing=problem=>new FaultError("plan_missing",`approved_plan: ${problem}`),describe=({playbooks,inventory})=>`${playbooks.
join(", ")} on ${inventory.join(", ")||"the default inventory"}`;async function loadApprovedPlan(settings,target,context){
let redact=text2=>context.redactor.data(text2),wanted={playbooks:target.playbooks.map(redact),inventory:target.inventory.
map(redact)},source=settings.run.approvedPlan,plans=await(source==="pull_request"?fromComments(settings,wanted,context):
fromFiles(source??[],settings,wanted)),withDiffs=plans.some(plan=>plan.withDiffs);return{withDiffs,check(fresh,galaxy){let moved=versionsThatMoved(
galaxy,plans),check2=compare(fresh.entries,plans,redact),notes=[check2.outside.length>0&&moved.length>0&&`Galaxy content\
 has changed since the approved plan: ${listOf(moved,10)}. Pin it in the requirements.`,!withDiffs&&fresh.entries.some(({
kind})=>kind==="change")&&"The approved plan was made without diff: true, so what templates render was not compared.",check2.
outside.length>0&&plans.some(({whole})=>whole)&&"The approved plan was too large for its comment to hold in detail, so o\
nly the very same plan matches, and all of the fresh one is listed."];return{...check2,notes:notes.filter(text2=>text2!==
!1).map(warning)}}}}function forTarget(plans,target,where,advice){let fitting=plans.filter(plan=>isForTarget(plan,target));
if(fitting.length>0)return fitting;let others=plans.length>0?`It has one for ${listOf([...new Set(plans.map(describe))],
3)}.`:advice;throw missing(`${where} has no complete, passing plan for ${describe(target)}. ${others}`)}async function fromFiles(globs,{
directory},target){let parts=await readResultFiles(globs,directory,{input:"approved_plan",reason:"plan_missing"}),passing=parts.
filter(({result,reason})=>reason==="none"&&result.checkMode&&result.complete);return forTarget(passing.flatMap(({result})=>result.
plans.map(plan=>approvedFrom(plan,result.galaxy))),target,listOf(parts.map(({file})=>file),3),"Give it the result_file o\
f a step with check_mode that passed, from this release or a later one.")}async function fromComments({report:{githubToken}},target,{
stopper,log}){if(!githubToken)throw missing("github_token is empty, so the pull request cannot be read.");let found=await withRetries(
async()=>{let octokit=await clientFor(githubToken,stopper.signal),pull=await findPull(octokit,stopper.signal);return pull&&
{number:pull.number,comments:await ownComments(octokit,pull,MARKER_START)}},stopper.signal).catch(error=>{throw missing(
`the pull request could not be read: ${explain(error,githubToken,"pull-requests: read")}`)});if(!found)throw missing("th\
is run is not for a pull request, and its commit merged none.");let plans=found.comments.map(stampOf).flatMap(({plan,run})=>{
try{return plan?unpack(plan).map(each=>({...each,run})):[]}catch(error){throw missing(`the plan in a comment on pull req\
uest ${found.number} is damaged (${messageOf(error)}). Plan again.`)}}),fitting=forTarget(plans,target,`pull request ${found.
number}`,"The plan step needs check_mode, comment: always and a token of the same account, and must have passed."),newest=Math.
max(...fitting.map(({run})=>run));return log.say(`The approved plan is the one on pull request ${found.number}.`),fitting.
filter(({run})=>run===newest)}0&&(module.exports={loadApprovedPlan});
