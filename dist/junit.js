"use strict";var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var junit_exports={};__export(junit_exports,{junitOf:()=>junitOf});module.exports=__toCommonJS(junit_exports);function taskKey({play,name,file,line}){return JSON.stringify([play,name,file,line])}function indexBy(items,keyOf){let groups=new Map;
for(let item of items){let key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}
function groupBy(items,keyOf){return[...indexBy(items,keyOf).values()]}function distinctHosts(entries){return[...new Set(
entries.flatMap(({hosts})=>hosts))].sort()}var placeText=({file,line})=>file&&line?`${file}:${line}`:file??"";function hostsThatEnded(result,state){return result.hosts.filter(host=>host.state===state).map(host=>host.name)}function wholeCharacters(text,start,end){return text.slice(start,end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g,"")}function cutEnd(text,max){
return text.length<=max?text:`${wholeCharacters(text,0,max-1)}\u2026`}function cutMiddle(text,max){if(text.length<=max)return text;
let half=Math.floor(max/2);return`${wholeCharacters(text,0,half)}
[\u2026 cut \u2026]
${wholeCharacters(text,-half)}`}function plural(count,noun){return`${count} ${noun}${count===1?"":"s"}`}function listOf(names,max=5,format=name=>name){let shown=names.
slice(0,max).map(format);return names.length>max?`${shown.join(", ")} and ${names.length-max} more`:shown.join(", ")}function oneLine(text){return text.replace(/\s+/g," ").trim()}var GISTS=[/^(Syntax Error while loading YAML\.\n.*)/m,/^(?:ERROR!|\[ERROR\]:|\S+: error:) (.*)/,/(.+)$/];function lastWord(result,verdict){
let detail=verdict.reason==="ansible_error"||verdict.reason==="incomplete"?result.fault?.detail??"":"",gist=GISTS.map(pattern=>pattern.
exec(detail)?.[1]).find(Boolean);return gist?`${verdict.message.replace(/\.$/,"")}: ${cutEnd(oneLine(gist),300)}`:verdict.
message}function failureText({noLog,message,stderr,stdout,rc}){if(noLog)return"The details are hidden by no_log.";let head=rc===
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
t>")}var MAX_PROBLEMS=200,MAX_PASSES=2e3,MAX_TEXT=3e3,MAX_HANDLED_TEXT=300,RUN="The run",isProblem=({kind})=>kind==="failure"||
kind==="error";function junitOf(result,verdict){let all=[...taskCases(result),...cutShortCases(result)],[problems,passes]=[
all.filter(isProblem),all.filter(each=>!isProblem(each))],kept=new Set([...problems.slice(0,MAX_PROBLEMS),...passes.slice(
0,MAX_PASSES)]),leftOut=all.length-kept.size,isExplained=["failed_hosts","unreachable_hosts"].includes(verdict.reason)&&
problems.length>0,isRed=verdict.status!=="success"&&!isExplained,verdictCase={suite:RUN,name:"Verdict",seconds:0,kind:isRed?
result.fault||verdict.reason==="incomplete"?"error":"failure":"passed",message:lastWord(result,verdict),text:[lastWord(result,
verdict),result.fault?.detail,leftOut>0&&`${plural(leftOut,"case")} left out.`].filter(Boolean).join(`
`)},cases=[...all.filter(each=>kept.has(each)),...isExplained&&leftOut===0?[]:[verdictCase]],suites=groupBy(cases,({suite})=>suite).
map(group=>element("testsuite",{name:group[0].suite,...totals(group)},`
${group.map(caseXml).join("")}`)),root={name:result.title,...totals(cases),time:result.duration.toFixed(3)};return`<?xml\
 version="1.0" encoding="UTF-8"?>
${element("testsuites",root,`
${suites.join("")}`)}`}function taskCases({tasks,failures}){let[runs,failed]=[indexBy(tasks,taskKey),indexBy(failures,({
task})=>taskKey(task))],refs=new Map([...tasks,...failures.map(({task})=>task)].map(ref=>[taskKey(ref),ref])),uses=new Map;
return[...refs].flatMap(([key,ref])=>{let name=`${ref.play}\0${ref.name}`,use=(uses.get(name)??0)+1;return uses.set(name,
use),casesOf(use>1?{...ref,name:`${ref.name} (${use})`}:ref,runs.get(key)??[],failed.get(key)??[])})}function casesOf(ref,runs,failures){
let seconds=runs.reduce((sum,{duration})=>sum+duration,0),base={suite:ref.play,name:ref.name,file:ref.file,seconds},fatal=kind=>failures.
filter(failure=>failure.outcome==="fatal"&&failure.kind===kind),problem=(kind,verb,some)=>{if(some.length===0)return[];let text2=cutMiddle(
[placeText(ref),textOf(some)].filter(Boolean).join(`
`),MAX_TEXT);return[{...base,kind,message:`${verb} ${listOf(distinctHosts(some),20)}`,text:text2}]},[failed,down]=[problem(
"failure","Failed on",fatal("failed")),problem("error","Could not reach",fatal("unreachable"))];if(failed.length+down.length>
0)return[...failed,...down.map(each=>failed[0]?{...each,name:`${each.name} (unreachable)`}:each)];if(runs.some(({marks})=>marks.
includes("x")))return[{...base,kind:"error",message:"It was still running when the run stopped."}];let wasSkipped=runs.length>
0&&runs.every(({marks})=>/^[-\d]*[spkn][-spkn\d]*$/.test(marks)),text=cutEnd(textOf(failures),failures.some(({isCause})=>isCause)?
MAX_TEXT:MAX_HANDLED_TEXT);return[{...base,kind:wasSkipped?"skipped":"passed",text}]}function textOf(failures){let line=failure=>`${listOf(
failure.hosts)}${failure.outcome==="fatal"?"":` (${failure.outcome})`}: ${failureText(failure)}`;return joinAlike(failures).
slice(0,10).map(line).join(`
`)}function cutShortCases(result){let hosts=hostsThatEnded(result,"incomplete");if(hosts.length===0)return[];let message=`${plural(
hosts.length,"host")} cut short: ${listOf(hosts,20)}`;return[{suite:RUN,name:"Every host got to the end",seconds:0,kind:"\
error",message,text:message}]}function totals(cases){let count=wanted=>cases.filter(({kind})=>kind===wanted).length,time=cases.
reduce((sum,{seconds})=>sum+seconds,0).toFixed(3);return{tests:cases.length,failures:count("failure"),errors:count("erro\
r"),skipped:count("skipped"),time}}function caseXml(each){let{suite,name,file,seconds,kind,message="",text=""}=each,body=escaped(
cutMiddle(text,MAX_TEXT)),inside=isProblem(each)?element(kind,{message},body):(kind==="skipped"?"<skipped/>":"")+(body&&
element("system-out",{},body));return element("testcase",{classname:suite,name,...file&&{file},time:seconds.toFixed(3)},
inside)}function element(tag,attributes,inside){let pairs=Object.entries(attributes).map(([name,value])=>` ${name}="${escaped(
cutEnd(oneLine(String(value)),500))}"`);return`<${tag}${pairs.join("")}>${inside}</${tag}>
`}function escaped(text){return text.replace(/[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu,"\uFFFD").replace(
/[&<>"]/g,sign=>`&#${sign.charCodeAt(0)};`)}0&&(module.exports={junitOf});
