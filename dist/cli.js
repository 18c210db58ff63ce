#!/usr/bin/env node
"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __copyProps=(to,from,except,desc)=>{if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(
from))!__hasOwnProp.call(to,key)&&key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,
key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod));var import_node_fs22=require("node:fs"),import_node_os5=require("node:os"),import_node_path24=require("node:path");var import_node_fs=require("node:fs"),import_node_os=require("node:os"),import_node_path=require("node:path");function wholeCharacters(text,start,end){return text.slice(start,end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g,"")}function cutEnd(text,max){
return text.length<=max?text:`${wholeCharacters(text,0,max-1)}\u2026`}function cutMiddle(text,max){if(text.length<=max)return text;
let half=Math.floor(max/2);return`${wholeCharacters(text,0,half)}
[\u2026 cut \u2026]
${wholeCharacters(text,-half)}`}function lastBytes(data,max){let start=Math.max(0,data.length-max);for(;start>0&&start<data.
length&&((data[start]??0)&192)===128;)start++;return data.toString("utf8",start)}function cutLines(text,max){if(text.length<=
max)return text;let end=text.lastIndexOf(`
`,max-1)+1;return end>max/2?text.slice(0,end):`${cutEnd(text,max-1)}
`}function lastLines(log){return cutEnd(log.trim().split(`
`).slice(-15).join(`
`),4e3)}function plural(count,noun){return`${count} ${noun}${count===1?"":"s"}`}function listOf(names,max=5,format=name=>name){let shown2=names.
slice(0,max).map(format);return names.length>max?`${shown2.join(", ")} and ${names.length-max} more`:shown2.join(", ")}function formatSeconds(seconds){
if(seconds<59.95)return`${Number(seconds.toFixed(1))}s`;let whole=Math.round(seconds),minutes=Math.floor(whole/60);return minutes<
60?`${minutes}m ${whole%60}s`:`${Math.floor(minutes/60)}h ${minutes%60}m`}function oneLine(text){return text.replace(/\s+/g,
" ").trim()}function linesOf(text){return text.split(/\r\n|[\r\n]/).map(line=>line.trim()).filter(line=>line!=="")}function messageOf(error){
return error instanceof Error?error.message:String(error)}function stackOf(error){return error instanceof Error&&error.stack||
String(error)}function framesOf(error){return(stackOf(error).match(/^ +at .*/gm)??[]).join(`
`)}var InputProblem=class extends Error{};function shown(value){return cutEnd(oneLine(value),300)===value?`"${value}"`:"the\
 value"}function tidy(text){let lines=text.replace(/^\ufeff/,"").split(/\r*\n|\r/).map(line=>line.trimEnd()),indent=lines.reduce(
(least,line)=>line?Math.min(least,line.search(/\S/)):least,1/0);return lines.map(line=>line.slice(indent)).join(`
`).replace(/^\n+/,"").trimEnd()}function entriesOf(text){return linesOf(text).filter(line=>!line.startsWith("#"))}var MAX_FILE_BYTES=16*1024*1024;function expandHome(path){return path.replace(/^~(?=\/|$)/,()=>(0,import_node_os.homedir)())}
function resolvePath(directory,path){return(0,import_node_path.resolve)(directory,expandHome(path))}function statOf(path){
try{return(0,import_node_fs.statSync)(path,{throwIfNoEntry:!1})}catch{return}}function realPathOf(path){return statOf(path)?
(0,import_node_fs.realpathSync)(path):path}function notFound(path,directory){return new InputProblem(`${shown(path)} was\
 not found in ${directory}. Check the path and the directory input, and that the repository is checked out.`)}function readText(path){
if((statOf(path)?.size??0)>MAX_FILE_BYTES)throw new InputProblem(`${path} is over the limit of 16 MiB.`);let bytes2;try{
bytes2=(0,import_node_fs.readFileSync)(path)}catch(error){throw new InputProblem(`${path} cannot be read (${error.code})\
.`)}let encoding={fffe:"utf-16le",feff:"utf-16be"}[bytes2.toString("hex",0,2)];return encoding?new TextDecoder(encoding).
decode(bytes2):bytes2.toString()}function contentOfFile(text,directory){let path=resolvePath(directory,text);return statOf(
path)?.isFile()?tidy(readText(path)):void 0}function fileToWrite(text,directory){if(/^(?:true|false|yes|no)$/i.test(text)||
/[\n\0]|\/$/.test(text))throw new InputProblem(`${shown(text)} is not the path of a file. Give one such as reports/ansib\
le.html.`);let path=resolvePath(directory,text),nearest=path;for(;!statOf(nearest);)nearest=(0,import_node_path.dirname)(
nearest);if(!(nearest===path?statOf(path)?.isFile():statOf(nearest)?.isDirectory()))throw new InputProblem(`${nearest} i\
s not a ${nearest===path?"file":"folder"}.`);try{(0,import_node_fs.accessSync)(nearest,import_node_fs.constants.W_OK)}catch{
throw new InputProblem(`${nearest} cannot be written by this user.`)}return path}function stdoutSink(){let broken=!1,full,release=()=>{},resume=()=>{full=void 0,release()};return process.stdout.on("dra\
in",resume).on("error",()=>{broken=!0,resume()}),chunk=>{if(!(broken||process.stdout.write(chunk)))return full??=new Promise(
resolve9=>{release=resolve9}),full}}var import_node_fs20=require("node:fs"),import_node_path21=require("node:path");function taskKey({play,name,file,line}){return JSON.stringify([play,name,file,line])}function indexBy(items,keyOf2){let groups=new Map;
for(let item of items){let key=keyOf2(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}
function groupBy(items,keyOf2){return[...indexBy(items,keyOf2).values()]}function distinctHosts(entries){return[...new Set(
entries.flatMap(({hosts})=>hosts))].sort()}function joinHosts(entries){return groupBy(entries,entry=>JSON.stringify({...entry,task:taskKey(entry.task),hosts:null})).
map(group=>({...group[0],hosts:group.flatMap(({hosts})=>hosts).sort()})).filter(({hosts})=>hosts.length>0)}function joinDistinctHosts(entries){
return joinHosts(entries).map(entry=>({...entry,hosts:distinctHosts([entry])}))}function distinct(items){return groupBy(
items,item=>JSON.stringify(item)).map(([first])=>first)}var COUNT_NAMES=["ok","changed","unreachable","failed","skipped","rescued","ignored"],HOST_STATES=["failed","unreachable",
"incomplete","ok"];function emptyResult(fields={}){return{title:"",playbooks:[],target:null,checkouts:[],origins:[],ansibleVersion:null,galaxy:[],
checkMode:!1,listOnly:!1,startedAt:new Date().toISOString(),duration:0,exitCode:null,complete:!1,fault:null,matched:!1,hosts:[],
plays:[],skippedPlays:[],tasks:[],failures:[],changes:[],diffs:[],plans:[],approval:null,inFlight:[],changedAgain:[],brokeOnSecondRun:[],
missed:[],unmatched:[],customStats:{run:{},hosts:{},aggregated:[],ownShare:{},hidden:{}},ansibleWarnings:[],notes:[],attempts:[],
shard:null,passedOn:[],missingShards:[],...fields}}function fault(reason,message,detail=""){return{reason,message,detail,
file:null,line:null}}var FaultError=class extends Error{fault;constructor(reason,message,detail=""){super(message),this.
fault=fault(reason,message,detail)}};function isFaultError(error){return error instanceof Error&&"fault"in error}function warning(text){
return{level:"warning",text}}function countsFrom(row){return Object.fromEntries(COUNT_NAMES.map((name,index)=>[name,row[index]??0]))}function byName(a,b){return+(a.name>b.name)-+(a.name<b.name)}function hostsThatEnded(result,state){return result.hosts.filter(
host=>host.state===state).map(host=>host.name)}function roundSeconds(seconds){return Math.round(seconds*1e3)/1e3}var FAIL_ON=["changed","rescued","ignored","unmatched","unchecked","unplanned"],STRICT_GATES={maxFailedHosts:{hosts:0},maxUnreachableHosts:{
hosts:0},failOn:[],allowEmpty:!1};var LETTERS={running:"x",failed:"f",unreachable:"u",notified:"n",rescued:"r",ignored:"i",changed:"c",withheld:"w",unchecked:"\
k",ok:"o",idle:"p",skipped:"s"},NOTHING="-",MARK=Object.fromEntries(Object.entries(LETTERS).map(([name,letter])=>[name,letter.
charCodeAt(0)])),WEIGHTS=new Uint8Array(128);for(let[rank,mark]of Object.values(MARK).reverse().entries())WEIGHTS[mark]=
rank+1;function moreTelling(a,b){return(WEIGHTS[b]??0)>(WEIGHTS[a]??0)?b:a}function encodeMarks(marks){let parts=[];for(let from=0,
to=0;from<marks.length;from=to){let mark=marks[from]??0;for(;marks[to]===mark;)to++;if(mark===0&&to===marks.length)break;
parts.push((mark===0?NOTHING:String.fromCharCode(mark))+(to-from>1?to-from:""))}return parts.join("")}var itemKey=(hostNumber,round)=>`${hostNumber} ${round}`;var SUCCEEDED=[MARK.ok,MARK.changed,MARK.unchecked,MARK.idle],FAILED=[MARK.failed,MARK.unreachable,MARK.rescued,MARK.ignored],
RAN=[...SUCCEEDED,...FAILED];var UNFINISHED=[MARK.failed,MARK.unreachable,MARK.notified,MARK.running];var RETRY_ON=["unreachable","failed"];var WITH_VALUE=["--become-method","--become-pass-file","--become-password-file","--become-user","--conn-pass-file","--co\
nnection","--connection-password-file","--extra-vars","--forks","--inventory","--inventory-file","--key-file","--limit",
"--module-path","--private-key","--scp-extra-args","--sftp-extra-args","--skip-tags","--ssh-common-args","--ssh-extra-ar\
gs","--start-at-task","--tags","--timeout","--user","--vault-id","--vault-pass-file","--vault-password-file"],LISTING_OPTIONS=[
"--syntax-check","--list-hosts","--list-tags","--list-tasks","--help","--version"],WITHOUT_VALUE=[...LISTING_OPTIONS,"--\
ask-become-pass","--ask-pass","--ask-vault-pass","--ask-vault-password","--become","--check","--diff","--flush-cache","-\
-force-handlers","--step","--verbose"],LONG_OPTIONS=[...WITH_VALUE,...WITHOUT_VALUE],SHORT_OPTIONS={b:"--become",C:"--ch\
eck",c:"--connection",D:"--diff",e:"--extra-vars",f:"--forks",h:"--help",i:"--inventory",J:"--ask-vault-pass",K:"--ask-b\
ecome-pass",k:"--ask-pass",l:"--limit",M:"--module-path",T:"--timeout",t:"--tags",u:"--user",v:"--verbose"};function parseWords(words){
let parsed={options:[],positionals:[]},rest=words.toReversed();for(let word=rest.pop();word!==void 0;word=rest.pop()){if(word===
"--")throw new InputProblem('"--" would make playbooks of the arguments after it. Remove it.');isOption(word)?parsed.options.
push(...takeOptions(word,rest)):parsed.positionals.push({word,after:parsed.options.at(-1)?.name})}return parsed}function takeOptions(word,rest){
return word.startsWith("--")?[longOption(word,rest)]:shortOptions(word,rest)}var isAnsibleOption=name=>LONG_OPTIONS.includes(
name),isOption=word=>/^-./.test(word);function longOption(word,rest){let[typed=word,value]=word.split(/=(.*)/s),candidates=LONG_OPTIONS.
includes(typed)?[typed]:LONG_OPTIONS.filter(name2=>name2.startsWith(typed)),shortest=candidates[0]??typed,name=candidates.
every(candidate=>candidate.startsWith(shortest))?shortest:typed;if(value!==void 0)return{name,value,words:[word]};let next=rest.
at(-1),mayTakeNext=!LONG_OPTIONS.includes(name)&&next!==void 0&&!isOption(next);return WITH_VALUE.includes(name)||mayTakeNext?
withNextWord(name,word,rest):{name,words:[word]}}function shortOptions(word,rest){let name=SHORT_OPTIONS[word.charAt(1)],
attached=word.slice(2);return name?WITH_VALUE.includes(name)?[attached?{name,value:attached.replace(/^=/,""),words:[word]}:
withNextWord(name,word,rest)]:[{name,words:[word.slice(0,2)]},...attached?shortOptions(`-${attached}`,rest):[]]:[{name:word.
slice(0,2),words:[word]}]}function withNextWord(name,word,rest){let value=rest.pop();if(value===void 0||isOption(value)&&
!value.includes(" "))throw new InputProblem(`${word} needs a value. If an expression gives it, check that it is not empt\
y.`);return{name,value,words:isOption(value)?[`${name}=${value}`]:[word,value]}}async function parseYaml(text,schema="core"){let{parseDocument}=await Promise.resolve().then(()=>__toESM(require("./vendor/yaml.js"),1)),
document=parseDocument(text,{schema,uniqueKeys:!1,logLevel:"error",merge:!0}),[error]=document.errors;if(error){let cause=error.
code.toLowerCase().replaceAll("_"," ");throw new InputProblem(`line ${error.linePos?.[0].line??1} is not valid YAML (${cause}\
). Indent with spaces, and quote values that hold : or #.`)}try{return document.toJS({mapAsMap:!0,maxAliasCount:-1})}catch{
throw new InputProblem("it has a YAML alias that cannot be resolved. Quote values that start with *.")}}var MAX_ANSWER_BYTES=process.platform==="darwin"?1023:4095;async function readAnswers(text){let parsed=await parseYaml(text,
"failsafe");if(parsed===null)return new Map;if(!(parsed instanceof Map))throw new InputProblem("it is not a mapping. Wri\
te one `variable or task name: answer` on each line.");return new Map([...parsed].map(([name,answer])=>[String(name),checked(
String(name),answer??"")]))}function checked(name,answer){let problem=what=>new InputProblem(`the answer for ${shown(name)}\
 ${what}`);if(typeof answer!="string")throw problem("is a list or a mapping. Quote it to give it as text.");if(new RegExp(
"\\p{Cc}","u").test(answer))throw problem("holds a line break or another control character, which a terminal would act o\
n. Use extra_vars for it.");if(Buffer.byteLength(answer)>MAX_ANSWER_BYTES)throw problem(`is too long: a terminal takes ${MAX_ANSWER_BYTES}\
 bytes. Use extra_vars for it.`);return answer}var ASSIGNMENT=/^([\w.-]+)\s*=(.*)$/s;async function readExtraVars(text,directory,warn){let lines=entriesOf(text),[first]=lines;
if(first===void 0)return[];if(first.startsWith("@")||ASSIGNMENT.test(first)){for(let line of lines)warnOfSecondVariable(
line,warn);return fromLines(lines,directory)}let parsed=await parseYaml(text);if(parsed===null)return[];if(!(parsed instanceof
Map))throw new InputProblem("it is neither a YAML or JSON mapping nor lines of name=value and @file.");return[{name:"ext\
ra-vars.yml",content:`${text}
`}]}function warnOfSecondVariable(line,warn){let[,first,second]=/^([\w.-]+)=\S* +([a-z_]\w{0,29})=[^=\s]/i.exec(line)??[];
first&&warn(`extra_vars: the line "${first}=\u2026 ${second}=\u2026" sets only ${first}, to all the rest of the line. Fo\
r two variables, put "${first}=\u2026" and "${second}=\u2026" on lines of their own. For one, write it as YAML: ${first}\
: "\u2026 ${second}=\u2026".`)}function fromLines(lines,directory){let parts=[];for(let[index,line]of lines.entries()){if(line.
startsWith("@")){parts.push(variablesFile(line.slice(1).trim(),directory));continue}let[,name,value=""]=ASSIGNMENT.exec(
line)??[];if(!name)throw new InputProblem(`entry ${index+1} is neither name=value nor @file. For values with several lin\
es, use a YAML mapping.`);let last=parts.at(-1),literal=literalText(/^[\w.-]+\s/.test(line)?value.trimStart():value);last instanceof
Map?last.set(name,literal):parts.push(new Map([[name,literal]]))}return parts.map((part,index)=>typeof part=="string"?part:
{name:`extra-vars-${index}.json`,content:JSON.stringify(Object.fromEntries(part))})}function literalText(value){return/[{#]/.
test(value)?{__ansible_unsafe:value}:value}function variablesFile(path,directory){let absolute=resolvePath(directory,path);
if(!statOf(absolute)?.isFile())throw notFound(path,directory);return absolute}var CONTENT_LINE=/^[[{;]|^-(--|\s)|=|:(\s|$)/,PATH_LIKE=/^[~.]|[/\\]|\.(ini|ya?ml|json|toml|cfg|txt|py|sh)\b(?!\.)|^(hosts|inventory|inventories|prod|production|staging)$/i,
YAML_START=/^(---|\{|[^=]*?:(\s|$))/;function readInventory(text,directory){let lines=entriesOf(text),exists=line=>statOf(
resolvePath(directory,line))!==void 0,isHostList=line=>line.includes(",")&&(line.endsWith(",")?!line.includes("/"):!PATH_LIKE.
test(line));return lines.some(line=>CONTENT_LINE.test(line)&&!exists(line))||!lines.some(line=>PATH_LIKE.test(line)||isHostList(
line)||exists(line))?[asDocument(text,lines)]:lines.map(line=>{if(exists(line))return resolvePath(directory,line);if(isHostList(
line))return line;throw notFound(line,directory)})}function asDocument(text,lines){let first=lines.find(line=>!line.startsWith(
";"))??"",plugin=/^plugin:\s*["']?(?:\w+\.)*(\w+)/m.exec(text)?.[1];return{name:`inline-inventory.${plugin?`${plugin}.ym\
l`:YAML_START.test(first)?"yml":"ini"}`,content:`${text}
`}}var PRIVATE_KEY=/-----BEGIN ((?:[A-Z0-9]+ )*PRIVATE KEY)-----((?:(?!-----).)*)-----END \1-----/gs,CERTIFICATE=/\b(?:ssh|ecdsa|sk)-[\w-]+-cert-v01@openssh\.com +AAAA[A-Za-z0-9+/=]+/g,
PEM_HEADER=/(?:Proc-Type|DEK-Info): *\S+/g,PUBLIC_KEY=/^(?:ssh|ecdsa|sk)-\S+ AAAA|BEGIN [A-Z0-9 ]*PUBLIC KEY/m;function keyText(text,directory){
let files=text.includes("-----")?[]:entriesOf(text).map(line=>contentOfFile(line,directory));return(files.length>0&&!files.
includes(void 0)?files.join(`
`):text).replace(/\\+[rn]/g,`
`)}function readCertificates(text,directory){let beside=text.includes("-----")?[]:entriesOf(text).map(line=>contentOfFile(
`${line}-cert.pub`,directory));return[keyText(text,directory),...beside].join(`
`).match(CERTIFICATE)??[]}function readKeys(text,directory){let content=keyText(text,directory),keys=[...content.matchAll(
PRIVATE_KEY)].map(([,label="",body=""])=>laidOut(label,body));if(/PRIVATE KEY-/.test(content.replace(PRIVATE_KEY,"")))throw new InputProblem(
"a private key is cut short. Copy all of it, with its BEGIN and END lines.");if(keys.length>0)return keys;throw PUBLIC_KEY.
test(content)?new InputProblem("this is a public key. Give the private one, the file without .pub."):content.startsWith(
"PuTTY")?new InputProblem("this is a PuTTY key. Export it in OpenSSH's format."):new InputProblem("it is neither a priva\
te key, with its BEGIN and END lines, nor the path of an existing file.")}function laidOut(label,body){let headers=body.
match(PEM_HEADER)??[],base64=body.replace(PEM_HEADER,"").replace(/\s/g,"");if(!/^[A-Za-z0-9+/]+=*$/.test(base64)||base64.
length%4!==0)throw new InputProblem("a private key is damaged or cut short. Copy it again, whole.");let lines=base64.match(
label.startsWith("OPENSSH")?/.{1,70}/g:/.{1,64}/g)??[],head=headers.length>0?[...headers,""]:[];return[`-----BEGIN ${label}\
-----`,...head,...lines,`-----END ${label}-----`,""].join(`
`)}var ENTRY=/(?<=^|\s)(?:@[\w-]+[ \t]+)?\S+[ \t]+(?:ssh|ecdsa|sk|rsa)-\S+[ \t]+AAAA[A-Za-z0-9+/=]+/gm,KEYSCAN_BANNER=/# \S+:\d+ SSH-\S+/g;
function readKnownHosts(text,directory){let entries=(contentOfFile(text,directory)??text).replace(/\\[rn]/g,`
`).replace(KEYSCAN_BANNER,"").replace(/(^|\s)#.*/g,"$1").match(ENTRY);if(!entries)throw new InputProblem("it is neither \
the path of a file with host keys nor lines like `host ssh-ed25519 AAAA...`, as ssh-keyscan prints them.");return`${entries.
join(`
`)}
`}function patternMatchingOnly(names){return`~(?:${names.map(name=>name.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")).join("|")})\
$`}function exactPatterns(names){return names.map(name=>/^[~!&@]|[*?[\],:\s]/.test(name)?patternMatchingOnly([name]):name)}
function splitPattern(pattern){let isWhole=/^[~@]/.test(pattern)||/^[!&]?[\da-f:.]+$/i.test(pattern)&&/::|(:.*){7}/.test(
pattern);return((pattern.includes(",")||isWhole?pattern.split(","):pattern.match(/(?:[^\s:[\]]|\[[^[\]]*\])+/g))??[]).map(
part=>part.trim()).filter(part=>part!=="")}var MAX_UNCLOSED_BRACKETS=100;function refuseUnclosed(text){if(text.split("[").length-text.split("]").length>MAX_UNCLOSED_BRACKETS)
throw new InputProblem(`it has more than the limit of ${MAX_UNCLOSED_BRACKETS} [ that never close.`)}function readPatterns(text){
return refuseUnclosed(text),entriesOf(text).flatMap(splitPattern)}function readLimit(text){if(text==="null")throw new InputProblem(
"it is null, which stands for a list that was too large for an output, or was dropped from one. Take the hosts from resu\
lt_file.");if(refuseUnclosed(text),text.startsWith("["))return exactPatterns(hostNames(text));let patterns=readPatterns(
text);if(patterns.length===0)throw new InputProblem("it holds no pattern. Leave it empty for every host, or write [] for\
 none.");return patterns}function hostNames(json){try{let names=JSON.parse(json);if(names.every(name=>typeof name=="stri\
ng"&&/^.+$/.test(name)))return names}catch{}throw new InputProblem('it starts with [ but is not a JSON array of host nam\
es, like ["web1","web2"].')}var ASSIGNMENT2=/^[\w.-]+=/;function assignmentsIn(word){let parts=[""],quote="",depth=0;for(let at=0;at<word.length;at++){
let character=word.charAt(at);quote=quoteAfter(quote,character,word[at-1]),depth=Math.max(0,depth+(TEMPLATE_MARKS[word.slice(
at,at+2)]??0)),/[ \n]/.test(character)&&!quote&&depth===0?parts.push(""):parts[parts.length-1]+=character}let found=parts.
filter(Boolean);return!quote&&depth===0&&found.every(part=>ASSIGNMENT2.test(part))?found:void 0}var TEMPLATE_MARKS={"{{":1,
"{%":1,"{#":1,"}}":-1,"%}":-1,"#}":-1};function quoteAfter(open,character,previous){return!/['"]/.test(character)||previous===
"\\"?open:open?open===character?"":open:character}var EXTRA_VARS_OPTION=/^(?:-[bCDv]*e|--extra(?:-(?:v(?:a(?:rs?)?)?)?)?)$/,EXTRA_VARS_PREFIX=/^(?:-[bCDv]*e=?|--extra[a-z-]*=)/,
SSH_ARGUMENTS=/^--s(?:sh|cp|ftp)-\w+-args/,DOUBLE_QUOTING=/(?:"(?:\\.|[^"\\])*"|[^\s"])*(?=\s|$)/sy,BETWEEN_WORDS=/(?:\s|\\(?=\n|$)|#.*)*/y,
CLOSERS={"{":"}","[":"]"};function splitWords(text){let scanner=new Scanner(text),words=[];for(;scanner.findWord();)words.
push(scanner.word(words.at(-1)??""));return words}var Scanner=class{#text;#at=0;constructor(text){this.#text=text}findWord(){
return BETWEEN_WORDS.lastIndex=this.#at,this.#at+=BETWEEN_WORDS.exec(this.#text)?.[0].length??0,this.#at<this.#text.length}word(previous){
let start=this.#text.slice(this.#at,this.#at+20),prefix=EXTRA_VARS_OPTION.test(previous)?"":EXTRA_VARS_PREFIX.exec(start)?.[0];
if(prefix===void 0){let isForSsh=SSH_ARGUMENTS.test(start)||SSH_ARGUMENTS.test(previous)&&!previous.includes("=");return this.#rest(
"",quoted=>unquote(quoted,isForSsh))}return this.#at+=prefix.length,prefix+(this.#doubleQuotedVariables()??this.#variables())}#doubleQuotedVariables(){
DOUBLE_QUOTING.lastIndex=this.#at;let whole=DOUBLE_QUOTING.exec(this.#text)?.[0]??"",next=this.#text.charAt(this.#at+whole.
length),typed=next===`
`&&/^[^\\]*\\$/.test(whole)||/^\n?$/.test(next)&&whole.endsWith('"\\')?whole.slice(0,-1):whole,word=typed.replace(/"(?:\\.|[^"\\])*"/gs,
quoted=>unquote(quoted.replace(/\\?\n/g," "),!0)),holdsJson=/^[^"]*='(?!"(?:\\.|[^"\\])*"'$).*"/s.test(typed);if(word.startsWith(
"@")?!word.startsWith("@'"):!holdsJson&&assignmentsIn(word)?.length===1)return this.#at+=typed.length,word}#variables(){
let opening=this.#text.charAt(this.#at)in CLOSERS?this.#bracketed():"",isForShell=this.#atQuote(),isFirst=!0;return this.#rest(
opening,(quoted,before)=>{let isValue=/^[^@]+=/.test(before)&&(quoted.startsWith("'")||isFirst&&before.endsWith("="));return isFirst=
!1,isValue&&!isForShell?quoted:unquote(quoted,!0)})}#rest(opening,readQuoted){let word=opening;for(;!this.#atWordEnd();)
this.#atQuote()&&!this.#atApostrophe(word)?word+=readQuoted(this.#quoted(),word):word+=this.#text.startsWith("{{",this.#at)?
this.#bracketed():this.#plain();return word}#atApostrophe(before){return/^[^-=][^=]*$|^--[\w-]+=\w+$/.test(before)&&/\w$/.
test(before)&&/^'[^\s']*(?:\s|$)/.test(this.#text.slice(this.#at,this.#at+200))}#atQuote(){return/['"]/.test(this.#text.
charAt(this.#at))}#atWordEnd(){return/^(?:$|\s|\\$|\\\n)/.test(this.#text.slice(this.#at,this.#at+2))}#plain(){if(this.#text.
startsWith("<(",this.#at))throw this.#problem("<(...) needs a shell, and none runs","Write the file in an earlier step, \
or use the matching input.");return this.#text.charAt(this.#at++)}#quoted(){let quote=this.#text.charAt(this.#at),end=this.#at+
1;for(;end<this.#text.length&&this.#text[end]!==quote;)end+=quote==='"'&&this.#text[end]==="\\"?2:1;if(end>=this.#text.length)
throw this.#problem(`a ${quote} quote is never closed`,"Close it, or pass values that hold quotes in extra_vars.");let quoted=this.#text.
slice(this.#at,end+1);return this.#at=end+1,quoted.replace(/\\?\n/g," ")}#bracketed(){let began=this.#at,open=[],text="";
do{let next=this.#text.charAt(this.#at);if(next==="")throw this.#at=began,this.#problem("a bracket is never closed","Clo\
se it, or pass the mapping in extra_vars.");if(this.#atQuote()){text+=this.#quoted();continue}next===open.at(-1)?open.pop():
CLOSERS[next]&&open.push(CLOSERS[next]),text+=next===`
`?" ":next,this.#at++}while(open.length>0);return text}#problem(what,fix){return new InputProblem(`on line ${this.#text.
slice(0,this.#at).split(`
`).length}, ${what}. ${fix}`)}};function unquote(quoted,forAnsible){let inner=quoted.slice(1,-1);return quoted.startsWith(
"'")?inner:inner.replace(/\\(["\\])/g,(pair,character)=>forAnsible&&character==="\\"?pair:character)}var isYamlName=word=>/\.ya?ml$/i.test(word),isCollectionPlaybook=word=>/^\w+\.\w+\.[\w.]+$/.test(word)&&!isYamlName(word);
function readPlaybooks(text,directory,installsLater){let words=entriesOf(text).flatMap(line=>statOf(resolvePath(directory,
line))?[line]:splitWords(line)),parsed=parseWords(words),missing=parsed.positionals.find(({word})=>!isPlaybook(word,directory)&&
!(installsLater&&/(^|\/)(ansible_collections|roles)\//.test(word)));if(missing)throw missing.word.includes("=")?strayArgument(
missing):notAPlaybook(missing.word,directory);return toArguments(parsed)}function readOptions(words,directory){let parsed=parseWords(
words),stray=parsed.positionals.find(({word})=>!isYamlName(word)||!isPlaybook(word,directory));if(stray)throw strayArgument(
stray);return toArguments(parsed)}function toArguments({positionals,options}){return{playbooks:positionals.map(({word})=>expandHome(
word)),options}}function isPlaybook(word,directory){return statOf(resolvePath(directory,word))?.isFile()??isCollectionPlaybook(
word)}function notAPlaybook(word,directory){return statOf(resolvePath(directory,word))?.isDirectory()?new InputProblem(`${shown(
word)} is a folder. Name a playbook in it.`):notFound(word,directory)}function strayArgument({word,after}){let name=/^\w+=/.
exec(word)?.[0],what=name?`"${name}\u2026"`:after==="--extra-vars"?"a word":shown(word),fix=name||after==="--extra-vars"?
'Put the variables in extra_vars, one name=value on each line, or quote them together: -e "a=1 b=2".':"Quote a value tha\
t has spaces, and name playbooks in playbook.";return new InputProblem(`${what}${after?` after ${after}`:""} is a stray \
argument, which Ansible would take for a playbook. ${fix}`)}var OLDEST_CORE=14,CORE_AHEAD_BY=7,CLAUSE=/^(===?|~=|!=|<=?|>=?)(\d+)(?:\.(\d+|\*))?((?:\.(?:\d+|\*))?(?:(?:a|b|rc|\.dev|\.post)\d+)?)$/;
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
">")||operator==="~="&&isCore&&!rest?[core,1/0]:operator==="!="?[0,1/0]:[core,core]}var SIMPLE=/^[A-Za-z0-9][\w.-]*(?:\[[\w,-]+\])?(?:[<>=!~]=?[\w.*]+(?:,[<>=!~]=?[\w.*]+)*)?$/;
function readPythonPackages(text,directory){let packages={specifiers:[],files:[]};for(let line of entriesOf(text).map(each=>each.
replace(/^(?:- +|-r +|--requirement[ =]+)/,""))){let path=resolvePath(directory,line),isNamedAsList=/^[^:]*\.(?:txt|in|toml|lock)$/.
test(line),words=line.split(/,? +|,(?=[A-Za-z])/);if(/(?:poetry|pdm|Pipfile)\.lock$/.test(line))throw new InputProblem(`${shown(
line)} cannot be read. Export it as a requirements file.`);if(statOf(path)?.isFile()&&!/\.(?:whl|tar\.gz|zip)$/.test(line))
packages.files.push(path);else{if(isNamedAsList)throw notFound(line,directory);packages.specifiers.push(...words.every(word=>SIMPLE.
test(word))?words:[line])}}return packages}function credentialsIn(text){let found=[...text.matchAll(/\bhttps?:\/\/([^\s/@:]*)(?::([^\s/]*))?@/g)].
map(([,user="",password2])=>password2||(user.length>=16?user:"")),decoded=secret=>secret.replace(/(?:%[\da-f]{2})+/gi,codes=>Buffer.
from(codes.replaceAll("%",""),"hex").toString());return found.filter(secret=>secret!==""&&!secret.startsWith("${")).flatMap(
secret=>[secret,decoded(secret)])}async function readRequirements(text,directory){let fromFile=contentOfFile(text,directory);if(fromFile===void 0&&!/\n|^[-[{]|: /.
test(text))throw notFound(text,directory);let content=fromFile??text,parsed=await parseYaml(content),kinds=kindsIn(parsed);
if(kinds.length===0)return null;let usable=fromFile!==void 0&&/\.ya?ml$/.test(text);return{kinds,text:content,collections:entriesIn(
parsed,"collections").map(entry=>String(entry instanceof Map?entry.get("name"):entry)),isPinned:[...entriesIn(parsed,"ro\
les"),...entriesIn(parsed,"collections")].every(isPinned),source:usable?resolvePath(directory,text):{name:"requirements.\
yml",content}}}function entriesIn(parsed,section){return parsed instanceof Map?parsed.get(section)??[]:section==="roles"&&
Array.isArray(parsed)?parsed:[]}function isPinned(entry){let version=entry instanceof Map?entry.get("version"):String(entry).
split(/[,:]/).at(-1);return!(entry instanceof Map&&["dir","subdirs","file"].includes(entry.get("type")))&&/^(?:(?:==)? *v?\d+(?:\.\d+)+(?:[-+][\w.]+)?|[0-9a-f]{40})$/.
test(String(version))}function kindsIn(parsed){if(parsed===null)return[];if(Array.isArray(parsed))return parsed.length>0?
["role"]:[];let isSection=([name,entries])=>(name==="roles"||name==="collections")&&(entries===null||Array.isArray(entries));
if(!(parsed instanceof Map)||![...parsed].every(isSection))throw new InputProblem("it must be a list of roles, or a mapp\
ing with lists under roles and collections.");return["role","collection"].filter(kind=>parsed.get(`${kind}s`)?.length>0)}var[QUOTE,BACKSLASH]=[34,92],LONG_NUMBER=/[:,[]\s*-?\d{16}/,NUMBER=/-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/y,newTag=()=>`bigin\
t${Math.random()}:`;function parseExact(json){if(!LONG_NUMBER.test(json))return JSON.parse(json);let tag=newTag(),parts=[],copied=0;return scanOutsideStrings(
json,at=>{NUMBER.lastIndex=at;let number=NUMBER.exec(json)?.[0]??"";return/^-?\d+$/.test(number)&&!Number.isSafeInteger(
Number(number))&&(parts.push(json.slice(copied,at),`"${tag}${number}"`),copied=at+number.length),number.length}),JSON.parse(
parts.join("")+json.slice(copied),(_,each)=>typeof each=="string"&&each.startsWith(tag)?BigInt(each.slice(tag.length)):each)}function scanOutsideStrings(json,visit){for(let at=0;at<json.length;){if(json.charCodeAt(at)!==QUOTE){at+=visit(at)||1;continue}
for(at++;at<json.length&&json.charCodeAt(at)!==QUOTE;)at+=json.charCodeAt(at)===BACKSLASH?2:1;at++}}var MAX_SHARDS=1e3;var SECONDS_IN={ms:.001,s:1,m:60,h:3600},MAX_HOURS=500;function boolean(text){if(/^(true|yes|on|1)$/i.test(text))return!0;
if(/^(false|no|off|0)$/i.test(text))return!1;throw new InputProblem(`${shown(text)} is not a boolean. Use true or false \
(or yes/no, on/off, 1/0).`)}function keyword(choices){return text=>{let choice=choices.find(candidate=>candidate===text.
toLowerCase());if(!choice)throw new InputProblem(`${shown(text)} is not known. Use one of: ${choices.join(", ")}.`);return choice}}
function keywords(choices){return text=>[...new Set(list(text).flatMap(item=>item.split(/\s+/)).map(keyword(choices)))]}
function list(text){return entriesOf(text).flatMap(line=>line.split(",")).map(item=>item.trim()).filter(item=>item!=="")}
function duration(text){let compact=text.toLowerCase().replaceAll(" ","");if(compact==="0")return 0;if(!/^(\d+(\.\d+)?(ms|s|m|h))+$/.
test(compact))throw new InputProblem(`${shown(text)} is not a duration. Write it with a unit, like 90s, 30m or 1h30m.`);
let seconds=[...compact.matchAll(/([\d.]+)([a-z]+)/g)].reduce((sum,[,n,unit])=>sum+Number(n)*SECONDS_IN[unit],0);if(seconds>
MAX_HOURS*SECONDS_IN.h)throw new InputProblem(`${shown(text)} is over the limit of ${MAX_HOURS}h.`);return seconds}function timeLimit(text){
let seconds=duration(text);if(seconds===0)throw new InputProblem("it must be longer than zero. Leave it empty for no lim\
it.");return seconds}function wholeNumber(max){return text=>{if(/^\d+$/.test(text)&&Number(text)<=max)return Number(text);
throw new InputProblem(`${shown(text)} is not a whole number from 0 to ${max}.`)}}function tolerance(text){if(/^\d+$/.test(
text))return{hosts:Number(text)};let percent=Number(/^(\d+(?:\.\d+)?) ?%$/.exec(text)?.[1]);if(percent<=100)return{percent};
throw new InputProblem(`${shown(text)} is neither a number of hosts, like 2, nor a percentage up to 100, like 10%.`)}function shard(text){
let[index=0,total=0]=/^(\d+) *\/ *(\d+)$/.exec(text)?.slice(1).map(Number)??[];if(index>=1&&index<=total&&total<=MAX_SHARDS)
return{index,total};throw new InputProblem(`${shown(text)} is not a shard. Write it like 2/8, counting from 1, with at m\
ost ${MAX_SHARDS} in all.`)}var INPUT_NAMES=["playbook","directory","inventory","limit","tags","skip_tags","extra_vars","options","check_mode","diff",
"approved_plan","configuration","ansible_version","python_packages","requirements","cache","user","key","key_passphrase",
"known_hosts","vault_password","vault_ids","become_password","ssh_password","redact","redact_vault","sudo","no_color","t\
ty","answers","timeout","idle_timeout","max_failed_hosts","max_unreachable_hosts","fail_on","allow_empty","idempotence",
"retries","retry_on","retry_delay","fast","mitogen","shard","merge","title","log_style","summary","html_report","junit_r\
eport","comment","comment_details","github_token","matrix_leg"],SECRET_INPUTS=["key","key_passphrase","vault_password","\
vault_ids","become_password","ssh_password","redact","github_token"];var LINE=/^\s*([\w.-]+)\s*=(.*\S.*)$/,linesIn=raw=>raw.replace(/^\ufeff/,"").split(/\r\n|[\r\n]/).filter(line=>!/^\s*(?:#|$)/.
test(line));function readVaultIds(raw){return linesIn(raw).flatMap((line,index)=>{let[,label,password2]=LINE.exec(line)??
[];if(!label||!password2)throw new InputProblem(`entry ${index+1} is not label=password, with a label of letters, digits\
, dots, dashes and underscores. If an expression gives the password, check that it is not empty.`);return[...new Set([password2,
password2.trim()])].map(each=>({label,password:each}))})}function vaultIdSecrets(raw){return linesIn(raw).map(line=>(LINE.
exec(line)?.[2]??line).trim())}var MIN_KEY_PART=12;function secretsIn(raw,directory){let secrets=SECRET_INPUTS.flatMap(name=>{let text=tidy(raw[name]??
"");return name==="vault_ids"?vaultIdSecrets(text):name==="key"?keyParts(text,directory):secretLines(text)});return[...new Set(
[...secrets,...credentialsIn(`${raw.python_packages} ${raw.requirements}`)])]}function secretLines(text){let lines=linesOf(
text);return lines.length>1?lines.filter(line=>!/^[{}[\],]+$/.test(line)):lines}function keyParts(text,directory){try{return keyText(
text,directory).replace(/-----[A-Z0-9 ]+-----/g," ").split(/\s+/).filter(part=>part.length>=MIN_KEY_PART&&/^[A-Za-z0-9+/=]+$/.
test(part))}catch{return[]}}function password(raw=""){return raw.trim()===""?"":raw.replace(/^\ufeff/,"").replace(/\r?\n$/,
"")}var MAX_RETRIES=100,INSTEAD_OF_ASKING={"--ask-become-pass":"set become_password","--ask-pass":"set ssh_password","--ask-\
vault-pass":"set vault_password","--ask-vault-password":"set vault_password","--vault-id":"set vault_password or vault_i\
ds","--step":"pick tasks with tags, or use pause tasks with answers"};async function readRunSettings(inputs,directory,attended){
let{playbooks,options}=readArguments(inputs,directory),has=name=>options.some(option=>option.name===name),answers=await inputs.
readAsync("answers",readAnswers,new Map),terminal=readTerminal(inputs,answers.size>0,attended);(!attended||terminal==="n\
one")&&rejectQuestions(inputs,options);let checkMode=inputs.read("check_mode",boolean,!1)||has("--check"),idempotence=inputs.
read("idempotence",boolean,!1);idempotence&&checkMode&&inputs.reject("idempotence","check mode changes nothing, so a sec\
ond run would prove nothing. Turn off one of the two.");let listOnly=LISTING_OPTIONS.some(has),approvedPlan=inputs.read(
"approved_plan",readPlanSource,null);return approvedPlan&&(checkMode||listOnly)&&inputs.reject("approved_plan",`it is fo\
r an apply, so it cannot go with ${checkMode?"check mode":"a listing"}. Plan in a step of its own.`),{playbooks,inventory:inputs.
read("inventory",text=>readInventory(text,directory),[]),limit:readEitherLimit(inputs,options),tags:inputs.read("tags",list,
[]),skipTags:inputs.read("skip_tags",list,[]),extraVars:await readAllExtraVars(inputs,directory),options:options.filter(
option=>!isLimit(option)||!option.value&&!inputs.text("limit")),checkMode,diff:inputs.read("diff",boolean,!1),approvedPlan,
listOnly,configuration:inputs.read("configuration",text=>readConfiguration(text,directory),""),requirements:await inputs.
readAsync("requirements",text=>readRequirements(text,directory),null),ansibleVersion:inputs.read("ansible_version",readAnsibleVersion,
null),pythonPackages:inputs.read("python_packages",text=>readPythonPackages(text,directory),null),cache:inputs.read("cac\
he",boolean,!1),mitogen:inputs.read("mitogen",boolean,!1),access:readAccess(inputs,directory),redactVault:inputs.read("r\
edact_vault",boolean,!0),sudo:inputs.read("sudo",boolean,!1),noColor:inputs.read("no_color",boolean,!1),terminal,answers,
timeout:inputs.read("timeout",timeLimit,null),idleTimeout:inputs.read("idle_timeout",timeLimit,null),idempotence,retries:inputs.
read("retries",wholeNumber(MAX_RETRIES),0),retryOn:inputs.read("retry_on",keywords(RETRY_ON),["unreachable"]),retryDelay:inputs.
read("retry_delay",duration,10),fast:inputs.read("fast",boolean,!1),shard:inputs.read("shard",shard,null)}}function readArguments(inputs,directory){
let none={playbooks:[],options:[]},installs=inputs.text("requirements")!=="",first=inputs.read("playbook",text=>readPlaybooks(
text,directory,installs),none),second=inputs.attempt("options",()=>readOptions([...splitWords(inputs.text("options")),...inputs.
raw.ansibleArguments??[]],directory),none);return{playbooks:[...first.playbooks,...second.playbooks],options:[...first.options,
...second.options]}}async function readAllExtraVars(inputs,directory){let given=[{text:inputs.raw.extra_vars??"",forAnsible:!1},
...inputs.raw.variables??[]],all=[];for(let{text,forAnsible}of given){let read=()=>readExtraVars(tidy(text),directory,warning2=>inputs.
warnings.push(warning2));all.push(...forAnsible?[{word:text}]:await inputs.attemptAsync("extra_vars",read,[]))}return all}
function readPlanSource(text){return/^pull[-_ ]?request$/i.test(text)?"pull_request":entriesOf(text)}var isLimit=({name})=>name===
"--limit";function readEitherLimit(inputs,options){let limit=inputs.read("limit",readLimit,null),option=options.findLast(
isLimit);if(!option)return limit;let patterns=inputs.attempt("options",()=>readPatterns(option.value??""),[]);return limit&&
patterns.length>0&&inputs.reject("limit","options has a --limit too, and Ansible obeys only one. Keep one of them."),!limit&&
patterns.length===0&&inputs.warnings.push("options has an empty --limit, which means every host."),patterns.length>0?patterns:
limit}function readTerminal(inputs,hasAnswers,attended){let choice=inputs.read("tty",ttyChoice,"auto");return choice===!1&&
hasAnswers&&inputs.reject("answers","they are typed into a terminal. Remove tty: false."),choice!=="auto"?choice?"needed":
"none":hasAnswers?"needed":attended?"preferred":"none"}function ttyChoice(text){try{return text.toLowerCase()==="auto"?"\
auto":boolean(text)}catch{throw new InputProblem(`${shown(text)} is not known. Use auto, true or false.`)}}function rejectQuestions(inputs,options){
for(let{name,value=""}of options){let instead=INSTEAD_OF_ASKING[name];!instead||name==="--vault-id"&&!/(^|@)prompt(_ask_vault_pass)?$/.
test(value)||inputs.reject("options",`${name} asks a question that nobody is here to answer. Remove it and ${instead}.`)}}
function readConfiguration(text,directory){let content=contentOfFile(text,directory)??text;if(/^\[.+\]/m.test(content)||
/^([#;].*|\n)*$/.test(content))return content;throw new InputProblem("it is not the content of an ansible.cfg, which sta\
rts with a section such as [defaults].")}function oneName(text){if(text.includes(`
`))throw new InputProblem("it has several lines. Give one user's name.");return text}function readAccess(inputs,directory){
return{user:inputs.read("user",oneName,""),...inputs.read("key",text=>({keys:readKeys(text,directory),certificates:readCertificates(
text,directory)}),{keys:[],certificates:[]}),keyPassphrase:password(inputs.raw.key_passphrase),knownHosts:inputs.read("k\
nown_hosts",text=>readKnownHosts(text,directory),""),vaultPassword:password(inputs.raw.vault_password),vaultIds:inputs.attempt(
"vault_ids",()=>readVaultIds(inputs.raw.vault_ids??""),[]),becomePassword:password(inputs.raw.become_password),sshPassword:password(
inputs.raw.ssh_password)}}var InputReader=class{raw;problems=[];warnings=[];constructor(raw){this.raw=raw}text(name){return tidy(this.raw[name]??"")}read(name,parse3,fallback){
let text=this.text(name);return text===""?fallback:this.attempt(name,()=>parse3(text),fallback)}attempt(name,parse3,fallback){
try{return parse3()}catch(error){return this.#failed(name,error,fallback)}}readAsync(name,parse3,fallback){return this.attemptAsync(
name,()=>this.read(name,parse3,Promise.resolve(fallback)),fallback)}attemptAsync(name,parse3,fallback){return parse3().catch(
error=>this.#failed(name,error,fallback))}reject(name,problem){this.problems.push(`${name}: ${problem}`)}#failed(name,error,fallback){
if(!(error instanceof InputProblem))throw error;return this.reject(name,error.message),fallback}};function directoryOf(raw,base){return resolvePath(base,tidy(raw.directory??""))}async function readSettings(raw,base,attended){
let inputs=new InputReader(raw),directory=directoryOf(raw,base);statOf(directory)?.isDirectory()||inputs.reject("directo\
ry",`${directory} is not a folder. Check the path, and that the repository is checked out.`);let merge=entriesOf(inputs.
text("merge")),run=await readRunSettings(inputs,directory,attended);if(merge.length>0){let clashes={playbook:inputs.text(
"playbook"),shard:run.shard,retries:run.retries,approved_plan:run.approvedPlan,idempotence:run.idempotence};for(let[name]of Object.
entries(clashes).filter(([,isSet])=>isSet))inputs.reject("merge",`it runs nothing, so it cannot go with ${name}. Merge i\
n a step of its own.`)}else run.playbooks.length===0&&!inputs.problems.some(problem=>problem.startsWith("playbook:"))&&inputs.
reject("playbook","it is required. Name a playbook such as site.yml, or set merge.");let defaultTitle=merge.length>0?"":
run.playbooks.join(", "),report=readReportSettings(inputs,defaultTitle,directory);return report.htmlReport&&report.htmlReport===
report.junitReport&&inputs.reject("junit_report","it is the same file as html_report. Give each its own."),{directory,report,
run,merge,problems:inputs.problems,warnings:inputs.warnings}}function readReportSettings(inputs,defaultTitle,directory){
let file=text=>fileToWrite(text,directory);return{title:inputs.read("title",oneLine,defaultTitle),gates:{maxFailedHosts:inputs.
read("max_failed_hosts",tolerance,STRICT_GATES.maxFailedHosts),maxUnreachableHosts:inputs.read("max_unreachable_hosts",tolerance,
STRICT_GATES.maxUnreachableHosts),failOn:inputs.read("fail_on",keywords(FAIL_ON),STRICT_GATES.failOn),allowEmpty:inputs.
read("allow_empty",boolean,STRICT_GATES.allowEmpty)},logStyle:inputs.read("log_style",keyword(["grouped","plain","quiet"]),
"grouped"),htmlReport:inputs.read("html_report",file,null),junitReport:inputs.read("junit_report",file,null),summary:inputs.
read("summary",keyword(["always","failure","never"]),"always"),comment:inputs.read("comment",keyword(["always","changes",
"failure","never"]),"never"),commentDetails:inputs.read("comment_details",boolean,!1),isApply:inputs.text("approved_plan")!==
"",githubToken:inputs.text("github_token"),matrixLeg:inputs.text("matrix_leg")}}function replacingFilter(pattern,replacement,unfinishedFrom){let held="",rewrite=text=>Buffer.from(text.replace(pattern,
replacement),"latin1");return{push(chunk){let text=held+chunk.toString("latin1"),cut=unfinishedFrom(text);return held=text.
slice(cut),rewrite(text.slice(0,cut))},flush(){let rest=rewrite(held);return held="",rest}}}var TERMINAL_CODES=/\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,400}(?:\x07|\x1b\\)|[()][0-9A-Z])?|\x00/g,UNFINISHED_CODE=/\x1b(?:\[[0-?]{0,64}[ -/]{0,4}|\][^\x07\x1b\n]{0,400}\x1b?|[()])?$/,
LONGEST_CODE=404,OTHER_CONTROLS=/[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;function plainFilter(){
return replacingFilter(TERMINAL_CODES,"",text=>{let tail=text.slice(-LONGEST_CODE);return text.length-(UNFINISHED_CODE.exec(
tail)?.[0].length??0)})}function plainText(text){return text.replace(TERMINAL_CODES,"").replace(/\r\n?/g,`
`).replace(OTHER_CONTROLS,"")}function splitTaskName(full){let[prefix="",role=""]=/^([\w./-]+) : /.exec(full)??[];return{role,name:full.slice(prefix.length)}}var HEAD_BYTES=400,KINDS={result:/ok: |changed: |skipping: |included: /,blank:/\r?\n/,task:/TASK \[|RUNNING HANDLER \[/,
play:/PLAY \[/,recap:/PLAY RECAP/,failure:/fatal: |failed: |ERROR!|\[ERROR\]/,pause:/\[[^\n"\]]{1,200}\](?=(?:\x1b\[0m)?\r?\n)/},
NAMES=Object.keys(KINDS),CHOICES=Object.values(KINDS).map(({source})=>`(${source})`),LINE_START=new RegExp(`(?:\\x1b\\[[\\d\
;]*m)*(?:${CHOICES.join("|")})`,"y");function kindAt(text,at){LINE_START.lastIndex=at;let match=LINE_START.exec(text);return(match&&
NAMES.find((_,index)=>match[index+1]))??"other"}function bannerNameAt(bytes2,at){let[line=""]=plainText(Buffer.from(bytes2.
slice(at,at+HEAD_BYTES),"latin1").toString()).split(`
`,1);return oneLine(/\[(.*?)(?:\] \**)?\s*$/.exec(line)?.[1]??"")}var OPENING_LINES=20,FAILURE_LINES=8,LINES_OF_ONE_FAILURE=40,MAX_FOLDED_FAILURES_TOLD=10,FREE_FOLDS=6,GROWTH=5,TASKS_IN_A_FOLD=25,
toBytes=text=>Buffer.from(text).toString("latin1"),Folds=class{#marks;#out="";#held="";#atLineStart=!0;#isOpen=!1;#fixedTitle;#waiting=[];#lines=0;#folds=0;#tasksInFold=0;#failureLines=0;#failuresTold=0;#showing;#play="";#task="";#foldSection="";constructor(marks){
this.#marks=marks}push(chunk){let text=this.#held+chunk.toString("latin1"),lastLine=Math.max(text.lastIndexOf(`
`),text.lastIndexOf("\r"))+1,end=(lastLine>0||this.#atLineStart)&&text.length-lastLine<HEAD_BYTES?lastLine:text.length;return this.#held=
text.slice(end),this.#pass(text.slice(0,end)),this.#take()}release(){return this.#pass(this.#held),this.#held="",this.#take()}interrupt(){
return this.#pass(this.#held),this.#held="",this.#atLineStart||(this.#out+=`
`),this.#atLineStart=!0,this.#fixedTitle===void 0&&this.#close(),this.#tellWaiting(),this.#take()}fix(title){this.#fixedTitle=
void 0;let before=this.interrupt();return this.#fixedTitle=title,title!==void 0&&this.#open(title),Buffer.concat([before,
this.#take()])}tell(kind,line){return(kind==="prompt"?this.#lines>=OPENING_LINES&&this.#showing?.kind!=="pause":this.#failureLines>=
FAILURE_LINES&&this.#failuresTold++<MAX_FOLDED_FAILURES_TOLD)&&this.#waiting.push(line()),this.#atLineStart&&this.#tellWaiting(),
this.#take()}#pass(raw){let text=raw.includes("##[")?raw.replace(this.#atLineStart?/(?<=^|[\r\n])##\[/g:/(?<=[\r\n])##\[/g,
" ##["):raw,[from,passed]=[0,this.#out];this.#out="";for(let at=this.#atLineStart?0:lineAfter(text,0);at<text.length;at=
lineAfter(text,at))this.#fixedTitle===void 0&&this.#beforeLine(text,at),this.#out!==""&&(passed+=text.slice(from,at)+this.#out,
[from,this.#out]=[at,""]);this.#out=passed+text.slice(from),text!==""&&(this.#atLineStart=/[\r\n]/.test(text.slice(-1)))}#beforeLine(text,at){
this.#waiting.length>0&&this.#tellWaiting();let kind=kindAt(text,at),isOpening=++this.#lines<=OPENING_LINES;(kind==="pla\
y"||kind==="task")&&this.#noteBanner(kind,bannerNameAt(text,at)),!(isOpening&&kind!=="recap"&&kind!=="failure")&&(this.#staysInTheOpen(
kind)?this.#close():kind==="task"&&this.#isOpen&&this.#isFoldFull()?this.#openNext():!this.#isOpen&&kind!=="blank"&&kind!==
"play"&&!isOpening&&this.#openNext(),kind==="task"&&this.#tasksInFold++)}#noteBanner(kind,name){this.#showing=void 0,kind===
"play"?[this.#play,this.#task]=[name,""]:this.#task=name,kind==="play"&&!this.#isOpen&&this.#lines>OPENING_LINES&&this.#folds>=
FREE_FOLDS&&this.#openNext()}#staysInTheOpen(kind){return kind==="recap"||kind==="pause"?this.#showing={kind,lines:kind===
"recap"?1/0:LINES_OF_ONE_FAILURE}:kind==="failure"&&this.#showing?.kind!=="recap"?this.#startFailure():kind==="result"&&
this.#showing?.kind!=="recap"&&(this.#showing=void 0),!this.#showing||this.#showing.lines--<=0?!1:(this.#showing.kind===
"failure"&&this.#failureLines++,!0)}#startFailure(){this.#showing?.kind==="failure"&&this.#showing.lines>0||(this.#showing=
this.#failureLines<FAILURE_LINES?{kind:"failure",lines:LINES_OF_ONE_FAILURE}:void 0,!(!this.#showing||!this.#isOpen||!this.#task)&&
(this.#close(),this.#out+=toBytes(`In the task "${cutEnd(this.#task,150)}":
`),this.#failureLines+=2))}#section(){return[this.#play,splitTaskName(this.#task).role].filter(Boolean).join(" \u203A ")}#isFoldFull(){
let least=Math.max(1,(this.#folds-FREE_FOLDS+1)*GROWTH);return this.#tasksInFold>=(this.#section()===this.#foldSection?Math.
max(least,TASKS_IN_A_FOLD):least)}#openNext(){this.#close(),this.#folds++,this.#tasksInFold=0,this.#foldSection=this.#section();
let task=splitTaskName(this.#task).name;this.#open([cutEnd(this.#foldSection,100),task&&`from "${cutEnd(task,100)}"`].filter(
Boolean).join(", "))}#open(title){this.#out+=toBytes(this.#marks.open(title||"Output")),this.#isOpen=!0}#close(){this.#isOpen&&
(this.#out+=toBytes(this.#marks.close())),this.#isOpen=!1}#tellWaiting(){this.#waiting.length!==0&&(this.#close(),this.#out+=
toBytes(`${this.#waiting.splice(0).join(`
`)}
`))}#take(){let out=Buffer.from(this.#out,"latin1");return this.#out="",out}};function lineAfter(text,at){return text.indexOf(
`
`,at)+1||text.length}var import_node_fs2=require("node:fs"),import_node_path2=require("node:path");var TAIL_BYTES=3e5,RELIEF_BYTES=64*2**20,LogFile=class{problem;size=0;#path;#fd;#stored=0;#ring=Buffer.allocUnsafe(TAIL_BYTES);constructor(path){
this.#path=path,this.#fd=(0,import_node_fs2.openSync)(path,"w+",384)}append(data){let kept=data.subarray(-TAIL_BYTES);if(this.
size+=data.length,kept.copy(this.#ring,0,kept.copy(this.#ring,(this.size-kept.length)%TAIL_BYTES)),!this.problem)try{(0,import_node_fs2.writeFileSync)(
this.#fd,data),this.#stored+=data.length}catch(error){this.#giveWay(RELIEF_BYTES,messageOf(error))}}tail(max,since=0){let end=this.
size%TAIL_BYTES,inOrder=Buffer.concat([this.#ring.subarray(end),this.#ring.subarray(0,end)]);return lastBytes(inOrder.subarray(
TAIL_BYTES-Math.min(this.size-since,TAIL_BYTES)),max)}makeRoom(bytes2){let{bavail,bsize}=(0,import_node_fs2.statfsSync)(
(0,import_node_path2.dirname)(this.#path)),lacking=bytes2-bavail*bsize;return lacking<=0||this.#stored===0?!1:(this.#giveWay(
lacking,"the disk had no room for the outputs and the reports"),!0)}restore(){if((0,import_node_fs2.existsSync)(this.#path))
return;let[copy,chunk]=[(0,import_node_fs2.openSync)(this.#path,"w",384),Buffer.allocUnsafe(2**20)];for(let at=0;at<this.#stored;)
at+=(0,import_node_fs2.writeSync)(copy,chunk,0,(0,import_node_fs2.readSync)(this.#fd,chunk,0,chunk.length,at));(0,import_node_fs2.closeSync)(
copy)}close(){(0,import_node_fs2.closeSync)(this.#fd)}#giveWay(bytes2,problem){this.problem??=problem,this.#stored=Math.
max(0,this.#stored-bytes2);try{(0,import_node_fs2.ftruncateSync)(this.#fd,this.#stored)}catch{}}};var NEWLINE=10,NOTHING2=Buffer.alloc(0),PAUSE_MS=100,SILENCE_MS=6e4,RunLog=class{file;colour=!0;#redactor;#print;#redacting;#stripping=plainFilter();#redactingPlain;#atLineStart=!0;#isQuiet=!1;#folds;#heartbeat;#writes=0;#pause;constructor(path,redactor,print){
this.file=new LogFile(path),this.#redactor=redactor,this.#print=print,this.#redacting=redactor.stream(),this.#redactingPlain=
redactor.stream({exactOnly:!0})}setStyle(style,marks){this.#isQuiet=style==="quiet",this.#folds=style==="grouped"&&marks?
new Folds(marks):void 0}write(chunk){let ready=this.#emit(this.#redacting.push(chunk),()=>NOTHING2),write=++this.#writes;
return clearTimeout(this.#pause),ready?ready.then(()=>this.#releaseLinesOnPause(write)):this.#releaseLinesOnPause(write),
ready}flush(){this.#writes++,this.#emit(this.#redacting.flush(),()=>Buffer.concat([this.#redactingPlain.push(this.#stripping.
flush()),this.#redactingPlain.flush()])),this.#show(this.#folds?.release())}#releaseLinesOnPause(write){let release=()=>{
write===this.#writes&&(this.#emit(this.#redacting.releaseLines(),()=>this.#redactingPlain.releaseLines()),this.#show(this.#folds?.
release()))};this.#pause=setTimeout(()=>setImmediate(release),PAUSE_MS).unref()}say(line){this.endLine(),this.#show(Buffer.
from(`${plainText(this.#redactor.text(line))}
`))}tell(kind,line){this.#isQuiet&&kind==="prompt"?this.say(line()):this.#show(this.#folds?.tell(kind,line))}async folded(title,work){
this.#show(this.#folds?.fix(title));try{return await work()}finally{this.#show(this.#folds?.fix())}}onSilence(line){let beat=()=>{
let text=line();text&&this.say(text)};return this.#heartbeat=setInterval(beat,SILENCE_MS).unref(),()=>{clearInterval(this.#heartbeat),
this.#heartbeat=void 0}}endLine(){this.#show(this.#folds?.interrupt()),this.#atLineStart||this.#show(Buffer.from(`
`))}#emit(redacted,heldBack){let[fresh,rest]=[this.#redactingPlain.push(this.#stripping.push(redacted)),heldBack()],plain=rest.
length>0?Buffer.concat([fresh,rest]):fresh;if(this.file.append(plain),this.#isQuiet)return;let shown2=this.colour?redacted:
plain;return this.#show(this.#folds?.push(shown2)??shown2)}#show(data=NOTHING2){if(data.length!==0)return this.#heartbeat?.
refresh(),this.#atLineStart=data.at(-1)===NEWLINE,this.#print(data)}};var import_node_path3=require("node:path");function locator(directory,workspaces){return path=>{let absolute=(0,import_node_path3.resolve)(
directory,path);return workspaces.map(root=>(0,import_node_path3.relative)(root,absolute)).find(rest=>!rest.startsWith("\
../"))??absolute}}function locateTask(path,locate){let[,file,line]=/^(.+):(\d+)$/s.exec(path)??[];return file&&!file.startsWith(
"<")?{file:locate(file),line:Number(line)}:{file:null,line:null}}function pulledInAt({file,play},{origins:origins2}){let known=origins2.filter(origin2=>origin2.file===file),origin=known.
find(each=>each.play===play)??known[0];return origin&&(origin.via[0]??null)}var placeText=({file,line})=>file&&line?`${file}\
:${line}`:file??"";var MAX_MESSAGE_LENGTH=4e3;function cleanText(text,redactor,as="text"){let redacted=redactor[as](text),plain=plainText(redacted);
return plain===redacted?plain:redactor[as](plain)}function cleanMessage(text,redactor){let whole=typeof text=="string"?text:
`${redactor.fragment(text[0],"end")}
${redactor.fragment(text[1],"start")}`;return cutMiddle(cleanText(whole,redactor).trim(),MAX_MESSAGE_LENGTH)}var bytesOf=text=>Buffer.from(text).toString("latin1");var slotOf=window=>Math.imul(window,2654435761)>>>10,Needles=class{#width;#values=new Map;#byBeginning=new Map;#stubs=new Set;#tiny=[];#filter=new Uint8Array(
0);#longest=0;constructor(width){this.#width=width}get size(){return this.#values.size}get(needle){return this.#values.get(
needle)}set(needle,value){let isNew=!this.#values.has(needle);if(this.#values.set(needle,value),!isNew)return;this.#longest=
Math.max(this.#longest,needle.length);for(let length=1;length<Math.min(this.#width,needle.length);length++)this.#stubs.add(
needle.slice(0,length));if(needle.length<this.#width)return void this.#tiny.push(needle);let beginning=needle.slice(0,this.#width),
filed=this.#byBeginning.get(beginning);filed?filed.lengths.includes(needle.length)||filed.lengths.push(needle.length):this.#byBeginning.
set(beginning,{lengths:[needle.length],needles:[needle]}),filed?.needles.push(needle),this.#remember(Buffer.from(beginning,
"latin1"))}find(data,found){for(let needle of this.#tiny)for(let at=data.indexOf(needle,0,"latin1");at>=0;at=data.indexOf(
needle,at+1,"latin1"))found(at,at+needle.length,this.#values.get(needle));for(let at=this.#nextBeginning(data,0);at>=0;at=
this.#nextBeginning(data,at+1))for(let length of this.#byBeginning.get(data.toString("latin1",at,at+this.#width))?.lengths??
[]){let value=at+length<=data.length?this.#values.get(data.toString("latin1",at,at+length)):void 0;value!==void 0&&found(
at,at+length,value)}}unfinishedFrom(data){let from=Math.max(0,data.length-this.#longest+1);for(let at=this.#nextBeginning(
data,from);at>=0;at=this.#nextBeginning(data,at+1)){let filed=this.#byBeginning.get(data.toString("latin1",at,at+this.#width));
if(!filed?.lengths.some(length=>at+length>data.length))continue;let rest=data.toString("latin1",at);if(filed.needles.some(
needle=>needle.length>rest.length&&needle.startsWith(rest)))return at}for(let at=Math.max(0,data.length-this.#width+1);at<
data.length;at++)if(this.#stubs.has(data.toString("latin1",at)))return at;return data.length}#remember(beginning){this.#filter.
length===0&&(this.#filter=new Uint8Array(2**19));let slot=slotOf(beginning.readInt32LE(0)^Math.imul(beginning.readInt32LE(
this.#width-4),30));this.#filter[slot>>>3]=(this.#filter[slot>>>3]??0)|1<<(slot&7)}#nextBeginning(data,from){let filter=this.#filter,
offset=this.#width-4,last=filter.length>0?data.length-this.#width:-1,view=new DataView(data.buffer,data.byteOffset,data.
length);for(let at=from;at<=last;at++){let slot=slotOf(view.getInt32(at,!0)^Math.imul(view.getInt32(at+offset,!0),30));if(filter[slot>>>
3]&1<<(slot&7))return at}return-1}};var[ESCAPE,BACKSLASH2,BRACKET,LETTER_M,LETTER_N]=[27,92,91,109,110],MAX_GAP=256,tableOf=characters=>Uint8Array.from({length:256},
(_,byte)=>Number(characters.includes(String.fromCharCode(byte)))),PUNCTUATION=tableOf(`'"\\+-`),IS_SPECIAL=tableOf(`'"\\+\
- 	\r
\x1B`),isPunctuation=byte=>PUNCTUATION[byte??0]===1,[bytes,origins]=[Buffer.alloc(0),new Int32Array(0)];function skeletonOf(data){
bytes.length<data.length&&([bytes,origins]=[Buffer.allocUnsafe(data.length*2),new Int32Array(data.length*2)]);let length=fill(
data,bytes,origins);return{bytes:bytes.subarray(0,length),origins}}function fill(data,kept,from){let length=0;for(let at=0;at<
data.length;at++){let byte=data[at];if(IS_SPECIAL[byte]===0){kept[length]=byte,from[length++]=at;continue}length>0&&kept[length-
1]!==0&&at-from[length-1]>MAX_GAP&&(kept[length]=0,from[length++]=at),at=endOfSkipped(data,at)}return length}function endOfSkipped(data,at){
if(data[at]===BACKSLASH2)return data[at+1]===LETTER_N?at+1:at;if(data[at]!==ESCAPE||data[at+1]!==BRACKET)return at;let end=at+
2;for(;end<at+32&&(data[end]??0)>=48&&(data[end]??0)<=59;)end++;return end>=data.length||data[end]===LETTER_M?end:at}var hex=(code,digits)=>code.toString(16).padStart(digits,"0"),jsonEscaped=text=>JSON.stringify(text).slice(1,-1),asciiJson=text=>text.
replace(/[\u007f-\uffff]/g,unit=>`\\u${hex(unit.charCodeAt(0),4)}`);function yamlEscape(character){let code=character.codePointAt(
0)??0,[letter,digits]=code<256?["x",2]:code<65536?["u",4]:["U",8];return`\\${letter}${hex(code,digits).toUpperCase()}`}function escapesOf(secret){
let json=jsonEscaped(secret),yaml=json.replace(/[\u{10000}-\u{10ffff}]/gu,yamlEscape),bytes2=Buffer.from(secret).toString(
"latin1").replace(/[^ -~\t]/g,byte=>`\\x${hex(byte.charCodeAt(0),2)}`);return[json,asciiJson(json),yaml,asciiJson(yaml),
json.replace(/[^\0-~]/gu,yamlEscape),bytes2.replaceAll("	","\\t")]}var QUOTINGS=[jsonEscaped,text=>text.replaceAll("\\",
"\\\\"),text=>text.replace(/['\\]/g,"\\$&"),text=>text.replaceAll("'","''"),text=>text.replaceAll("'",`'"'"'`),text=>text.
replaceAll("'","'\\''")],distinct2=texts=>[...new Set(texts)].filter(text=>text!=="");function spellingsOf(secret){let escaped=distinct2(
[secret,...escapesOf(secret)]),encoded=Buffer.byteLength(secret)<6?[]:escaped.slice(0,3).flatMap(base64Forms);return distinct2(
[...escaped,...urlForms(secret),...encoded])}function quotingsOf(spelling){let quote=texts=>distinct2(texts.flatMap(text=>[
text,...QUOTINGS.map(quoting=>quoting(text))])),twice=quote(quote([spelling])),wrapped=[...spelling.matchAll(/[ -](?=.)/g)].
map(({index})=>`${spelling.slice(0,index+1).trimEnd()}
${spelling.slice(index+1)}`);return distinct2([...twice,...twice.map(jsonEscaped),...wrapped])}function urlForms(secret){
let script=encodeURIComponent(Buffer.from(secret).toString()),strict=script.replace(/[!'()*]/g,character=>`%${hex(character.
charCodeAt(0),2).toUpperCase()}`);return[script,strict,strict.replaceAll("%2F","/"),strict.replaceAll("%20","+")]}function base64Forms(text){
let bytes2=Buffer.from(text),inside=[0,1,2].map(offset=>Buffer.concat([Buffer.alloc(offset),bytes2]).toString("base64").
slice(Math.ceil(offset*4/3),Math.floor((offset+bytes2.length)*4/3)));return[bytes2.toString("base64").replace(/=+$/,""),
...inside]}var KIND={given:1,vault:2,vaultWord:4,host:8},[OPENS_WITH_PUNCTUATION,ENDS_WITH_PUNCTUATION]=[16,32],MIN_SKELETON=8,MAX_EDGE=16,
CONTEXT_BYTES=32,Finder=class{reach=0;#exact=new Needles(4);#skeletons=new Needles(8);get isEmpty(){return this.#exact.size+
this.#skeletons.size===0}addHost(name){this.#file(this.#exact,bytesOf(name),KIND.host)}add(secret,kind){for(let spelling of spellingsOf(
secret)){let bytes2=Buffer.from(spelling),skeleton=skeletonOf(bytes2).bytes.toString("latin1");if(skeleton.replace(/^n/,
"").length<MIN_SKELETON||kind===KIND.vaultWord){for(let quoted of quotingsOf(spelling))this.#file(this.#exact,bytesOf(quoted),
kind);continue}let edges=(isPunctuation(bytes2[0])?OPENS_WITH_PUNCTUATION:0)|(isPunctuation(bytes2.at(-1))?ENDS_WITH_PUNCTUATION:
0);this.#file(this.#skeletons,skeleton,kind|edges),skeleton.startsWith("n")&&this.#file(this.#skeletons,skeleton.slice(1),
kind|edges),this.reach=Math.max(this.reach,4*bytes2.length)}}find(data,{givenOnly,exactOnly,goesOn,from=0}){let found={given:[],
vault:[],hosts:[]},undecidedFrom=goesOn?this.#exact.unfinishedFrom(data):data.length,note=(start,end,kind)=>{start<from||
(end===data.length&&goesOn&&kind&(KIND.vaultWord|ENDS_WITH_PUNCTUATION)&&(undecidedFrom=Math.min(undecidedFrom,start)),kind&
KIND.given?found.given.push([start,end]):kind&KIND.host?found.hosts.push([start,end]):(kind&KIND.vault||isWholeWord(data,
start,end))&&found.vault.push([start,end]))};if(this.#exact.find(data,note),this.#skeletons.size>0&&!exactOnly){let unfinished=this.#findSkeletons(
data,from,note);goesOn&&(undecidedFrom=Math.min(undecidedFrom,unfinished))}let hosts=joinOverlapping(found.hosts);return undecidedFrom=
hosts.find(([start,end])=>start<undecidedFrom&&undecidedFrom<end)?.[0]??undecidedFrom,{ranges:[...found.given,...givenOnly?
[]:outside(hosts,found.vault)],undecidedFrom}}#findSkeletons(data,from,note){let{bytes:bytes2,origins:origins2}=skeletonOf(
data),originOf=at=>at<bytes2.length?origins2[at]??0:data.length;return this.#skeletons.find(bytes2,(first,after,kind)=>{
let[start,end]=[originOf(first),originOf(after-1)+1];if(start<from)return;let opening=kind&OPENS_WITH_PUNCTUATION?Math.max(
from,pastPunctuation(data,start-1,-1)+1):start;note(opening,kind&ENDS_WITH_PUNCTUATION?pastPunctuation(data,end,1):end,kind)}),
pastPunctuation(data,originOf(this.#skeletons.unfinishedFrom(bytes2))-1,-1)+1}#file(needles,needle,kind){needles.set(needle,
(needles.get(needle)??0)|kind),this.reach=Math.max(this.reach,needle.length)}};function pastPunctuation(data,from,step){
let at=from;for(;isPunctuation(data[at])&&Math.abs(at-from)<MAX_EDGE;)at+=step;return at}function isWholeWord(data,start,end){
let before=data.toString("latin1",Math.max(0,start-CONTEXT_BYTES),start+1),after=data.toString("latin1",end-1,end+1);return(/(?:\[[\d;]*m|\\[nrt]|%[\dA-F]{2}).$/s.
test(before)||!/[a-z\d]{2}$/i.test(before))&&!/^[a-z\d]{2}/i.test(after)}function outside(shields,ranges){let next=0;return ranges.
sort(byStart).filter(([start,end])=>{for(;(shields[next]?.[1]??1/0)<=start;)next++;let[from=1/0,to=0]=shields[next]??[];
return start<from||end>to})}var byStart=(a,b)=>a[0]-b[0];function joinOverlapping(ranges){let joined=[];for(let[start,end]of ranges.
sort(byStart)){let last=joined.at(-1);last&&start<last[1]?last[1]=Math.max(last[1],end):joined.push([start,end])}return joined}var MIN_LENGTH=4,MIN_LENGTH_INSIDE_WORDS=8,COMMON=/^(?:\d{1,5}|true|false|null|none|present|absent|latest|started|stopped|enabled|disabled|local|localhost|changed|failed|skipped|skipping|rescued|ignored|unreachable|fatal|item|name|task|play)$/i,
TEMPLATE=/\{\{.*?\}\}|\{%.*?%\}/,STRUCTURE=/^(?:(?:- )?[\w.-]+:|\[[\w.: -]+\]|[^\p{L}\p{N}]{1,7})$/u,AFTER_NAME=/^(?:export +|- +)?["']?[\w.-]{1,200}["']? *(?:=|: ) *(.+)$/,
ASSIGNED_WORD=/(?<=\w=)(?:"[^"]*"|'[^']*'|\S+)/g;function vaultKindOf(value){if(!(value.length<MIN_LENGTH||COMMON.test(value)))
return value.length<MIN_LENGTH_INSIDE_WORDS?KIND.vaultWord:KIND.vault}function secretsInValue(value){let lines=linesOf(value);
return lines.filter(line=>lines.length===1||!STRUCTURE.test(line)).flatMap(line=>{let parts=line.split(TEMPLATE).map(part=>part.
trim());return parts.length>1?[line,...parts.filter(part=>part.length>=MIN_LENGTH_INSIDE_WORDS)]:[line]})}function secretsInFile(text){
let unquoted=value=>value.replace(/[,;]$/,"").replace(/^(["'])(.*)\1$/,"$2");return secretsInValue(text).flatMap(line=>{
let assigned=[...AFTER_NAME.exec(line)?.slice(1)??[],...line.match(ASSIGNED_WORD)??[]];return[line,...assigned.map(unquoted)]})}var MASK_TEXT="***",MASK=Buffer.from(MASK_TEXT),NOTHING3=Buffer.alloc(0),Redactor=class{refresh=()=>{};hasMissedSecrets=!1;#finder=new Finder;#vaultValues=new Set;#hostNames=new Set;add(secret){
this.#finder.add(secret,KIND.given)}addVaultValue(value){let kind=vaultKindOf(value);if(kind===void 0||this.#vaultValues.
has(value))return kind!==void 0;if(this.#vaultValues.size===0)for(let name of this.#hostNames)this.#finder.addHost(name);
return this.#vaultValues.add(value),this.#finder.add(value,kind),!0}addHostName(name){this.#hostNames.add(name),this.#vaultValues.
size>0&&this.#finder.addHost(name)}text(text){return this.#redact(text,{})}data(text){return this.#redact(text,{givenOnly:!0})}fragment(text,cutEdge){
if(this.#isIdle())return text;let data=Buffer.from(text),width=Math.min(this.#finder.reach,data.length),edge=cutEdge==="\
start"?[0,width]:[data.length-width,data.length],masked=mask(data,joinOverlapping([edge,...this.#finder.find(data,{}).ranges]),
0,data.length);return(cutEdge==="start"?masked.subarray(MASK.length):masked.subarray(0,-MASK.length)).toString()}stream(search={}){
let held=NOTHING3,from=0,maskedTo=0,release=(data,goesOn)=>{let found=this.#finder.find(data,{...search,goesOn,from}),cut=Math.
max(from,found.undecidedFrom),isMasking=maskedTo>from,ranges=joinOverlapping([...isMasking?[[from,maskedTo]]:[],...found.
ranges.filter(([start])=>start<cut)]),begin=isMasking?ranges.shift()?.[1]??from:from,output=mask(data,ranges,begin,cut),
dropped=Math.max(0,cut-CONTEXT_BYTES);return[held,from,maskedTo]=[Buffer.from(data.subarray(dropped)),cut-dropped,(ranges.
at(-1)?.[1]??begin)-dropped],output};return{push:chunk=>this.#isIdle()?chunk:release(Buffer.concat([held,chunk]),!0),flush:()=>release(
held,!1),releaseLines:()=>held.length>from&&held.at(-1)===10?release(held,!1):NOTHING3}}#isIdle(){return this.refresh(),
this.#finder.isEmpty}#redact(text,search){if(this.#isIdle())return text;let data=Buffer.from(text),{ranges}=this.#finder.
find(data,search);return ranges.length===0?text:mask(data,joinOverlapping(ranges),0,data.length).toString()}};function mask(data,ranges,from,to){
if(ranges.length===0)return data.subarray(from,to);let parts=[],position=from;for(let[start,end]of ranges)parts.push(data.
subarray(position,start),MASK),position=end;return parts.push(data.subarray(position,to)),Buffer.concat(parts)}var import_node_fs3=require("node:fs"),createHash=algorithm=>require("node:crypto").createHash(algorithm);function randomBytes(size){
let bytes2=Buffer.alloc(size);try{let source=(0,import_node_fs3.openSync)("/dev/urandom","r"),length=(0,import_node_fs3.readSync)(
source,bytes2);if((0,import_node_fs3.closeSync)(source),length===size)return bytes2}catch{}return require("node:crypto").
randomBytes(size)}function randomUUID(){return randomBytes(16).toString("hex").replace(/^(.{8})(.{4})(.{4})(.{4})/,"$1-$\
2-$3-$4-")}var import_node_child_process2=require("node:child_process"),import_promises=require("node:timers/promises");var import_node_child_process=require("node:child_process"),import_node_fs4=require("node:fs"),SCAN={encoding:"latin1",timeout:1e3,
maxBuffer:64*1024*1024};function listProcesses(){return(process.platform==="linux"?procRows():psRows()).filter(([,state])=>state!==
void 0&&!state.startsWith("Z")).map(([pid,,parent,group])=>({pid:Number(pid),parent:Number(parent),group:Number(group)}))}
function findTagged(tag,asRoot){if(process.platform!=="linux")return((0,import_node_child_process.spawnSync)("ps",["-AEw\
w","-o","pid=,command="],SCAN).stdout?.split(`
`)??[]).filter(line=>line.includes(tag)).map(line=>Number.parseInt(line,10));if(!asRoot)return procIds().filter(pid=>readProc(
pid,"environ").includes(tag));let files=procIds().map(pid=>`/proc/${pid}/environ`);return(((0,import_node_child_process.spawnSync)(
"sudo",["-n","grep","-lsaF",tag,...files],SCAN).stdout??"").match(/\d+/g)??[]).map(Number)}function procIds(){return(0,import_node_fs4.readdirSync)("/proc").map(Number).filter(Number.isInteger)}function readProc(pid,file){
try{return(0,import_node_fs4.readFileSync)(`/proc/${pid}/${file}`,"latin1")}catch{return""}}function procRows(){return procIds().
flatMap(pid=>{let stat=readProc(pid,"stat");return stat?[[String(pid),...stat.slice(stat.lastIndexOf(")")+2).split(" ",3)]]:
[]})}function psRows(){let ps=(0,import_node_child_process.spawnSync)("ps",["-A","-o","pid=,state=,ppid=,pgid="],SCAN);return(ps.
stdout??"").split(`
`).map(line=>line.trim().split(/\s+/)).filter(([pid])=>Number(pid)!==ps.pid)}var STAGES=[{signal:"SIGINT",untilMs:1500},{signal:"SIGTERM",untilMs:3e3},{signal:"SIGKILL",untilMs:4500}],RESCAN_MS=50,
TAG_VARIABLE="PLAYBOOK_ACTION_STEP";async function stopDescendants(target){let began=performance.now(),family=new Family(
target);for(let{signal,untilMs}of STAGES){let signalled=new Set;do{let living=family.living();if(living.length===0)return[];
let fresh=living.filter(pid=>!signalled.has(pid));send(signal,fresh);for(let pid of fresh)signalled.add(pid);await(0,import_promises.setTimeout)(
RESCAN_MS)}while(performance.now()-began<untilMs)}return family.living()}var Family=class{#target;#members=new Set;constructor(target){
this.#target=target}living(){let{tag,asRoot,spare}=this.#target,known=new Set([...this.#members,...findTagged(`${TAG_VARIABLE}\
=${tag}`,asRoot)]),table=listProcesses().filter(({pid})=>pid!==process.pid),before;do{before=known.size;for(let{pid,parent,
group}of table)(parent===process.pid||known.has(parent)||known.has(group))&&known.add(pid)}while(known.size>before);return this.#members=
new Set(table.map(({pid})=>pid).filter(pid=>known.has(pid))),[...this.#members].filter(pid=>pid!==spare)}};function send(signal,pids){
let refused=pids.filter(pid=>{try{return process.kill(pid,signal),!1}catch(error){return error.code==="EPERM"}});if(refused.
length===0)return;let kill=["sh","-c",`kill -s ${signal.slice(3)} ${refused.join(" ")}`];(0,import_node_child_process2.spawnSync)(
"sudo",["-n",...kill],{stdio:"ignore",timeout:1e3})}var SIGNALS=["SIGINT","SIGTERM","SIGHUP"],DRAIN_AFTER_KILL_MS=1e3,Stopper=class{fault=null;survivors=[];tag=randomUUID();asRoot=!1;#controller=new AbortController;#cancellation=new AbortController;#timers=[];#idleTimer;#waits=0;get signal(){
return this.#controller.signal}get cancelled(){return this.#cancellation.signal}listen(onBug){process.on("uncaughtExcept\
ion",error=>{process.exitCode=1,onBug(error),this.stop(fault("setup_error",`The action stopped on an error of its own: ${messageOf(
error)}`))});for(let name of SIGNALS)process.on(name,()=>{this.stop(fault("cancelled",`The run was cancelled by ${name}.`)),
this.#cancellation.abort()})}startClocks(timeout,idleTimeout){if(timeout!==null){let cause=fault("timeout",`The run was \
stopped at its timeout of ${formatSeconds(timeout)}.`);this.#timers.push(setTimeout(()=>this.stop(cause),timeout*1e3))}if(idleTimeout!==
null){let cause=fault("timeout",`The run was stopped by idle_timeout after ${formatSeconds(idleTimeout)} of silence.`);this.#idleTimer=
setTimeout(()=>this.#waits===0&&this.stop(cause),idleTimeout*1e3),this.#timers.push(this.#idleTimer)}}stopClocks(){for(let timer of this.#timers)
clearTimeout(timer);this.#idleTimer=void 0}noteActivity(){this.#idleTimer?.refresh()}stop(cause){this.fault??=cause,this.#controller.
abort()}throwIfStopped(){if(this.fault)throw new FaultError(this.fault.reason,this.fault.message)}async waitFor(event){this.#waits++,
await this.#untilStopped(event),this.#waits--,this.noteActivity()}async sleep(seconds){await this.waitFor(new Promise(resolve9=>this.#timers.
push(setTimeout(resolve9,seconds*1e3))))}async watch(work,spare){let settled=work.then(()=>!0,()=>!0);for(await this.#untilStopped(
settled);this.fault;){await this.endProcesses(spare);let stuck=this.survivors.length>0;if(await within(stuck?DRAIN_AFTER_KILL_MS:
50,settled))break;if(stuck)return}return work}async endProcesses(spare){this.survivors.length===0&&(this.survivors=await stopDescendants(
{tag:this.tag,asRoot:this.asRoot,spare}))}#untilStopped(event){return this.fault?Promise.resolve():new Promise(resolve9=>{
let done=()=>{this.signal.removeEventListener("abort",done),resolve9()};this.signal.addEventListener("abort",done),event.
then(done,done)})}};function within(ms,settled){return Promise.race([settled,new Promise(resolve9=>setTimeout(resolve9,ms,
!1).unref())])}var StepContext=class{frontend;redactor=new Redactor;stopper=new Stopper;mishaps=[];log;#secrets=new Set;constructor(frontend,logFile){
this.frontend=frontend,this.log=new RunLog(logFile,this.redactor,frontend.print)}addSecret(secret){this.#secrets.has(secret)||
(this.#secrets.add(secret),this.redactor.add(secret),this.frontend.mask(secret))}debug(line){let{debug}=this.frontend;if(debug){
this.log.endLine();for(let each of cleanText(line(),this.redactor).split(`
`))debug(each)}}faultOf(error){return isFaultError(error)?error.fault:(this.debug(()=>stackOf(error)),fault("setup_error",
`The action could not go on: ${messageOf(error)}`))}attempt(failure,work){try{work()}catch(error){this.debug(()=>stackOf(
error)),this.mishaps.push(`${failure}: ${messageOf(error)}`)}}locatorFrom(directory){let{workspace}=this.frontend;return locator(
directory,[workspace,realPathOf(workspace)])}output=chunk=>{this.stopper.noteActivity();let ready=this.log.write(chunk);
return ready&&this.stopper.waitFor(ready)}};var import_node_fs5=require("node:fs"),import_node_path4=require("node:path");function which(name,path=""){return path.split(
import_node_path4.delimiter).filter(folder=>folder!=="").map(folder=>(0,import_node_path4.resolve)(folder,name)).find(isExecutableFile)}
function isExecutableFile(path){try{return(0,import_node_fs5.statSync)(path,{throwIfNoEntry:!1})?.isFile()?((0,import_node_fs5.accessSync)(
path,import_node_fs5.constants.X_OK),!0):!1}catch{return!1}}function shebangOf(script){let[fd,buffer]=[(0,import_node_fs5.openSync)(
script,"r"),Buffer.alloc(512)];try{let[,python2,flags=""]=/^#! *(\/\S*python[\d.]*)(?: +(-\w+))? *\n/.exec(buffer.toString(
"utf8",0,(0,import_node_fs5.readSync)(fd,buffer)))??[];return python2?{python:python2,flags}:void 0}finally{(0,import_node_fs5.closeSync)(
fd)}}var INSTALL_ANSIBLE='Set ansible_version, such as "2.20", or install ansible-core 2.14 or later in an earlier step, for \
example with `pipx install ansible-core`.',INSTALL_OPENSSH="Install the OpenSSH client (openssh-client) in an earlier st\
ep.";function requireProgram(name,env,fix){let path=which(name,env.PATH);if(!path)throw new FaultError("setup_error",`${name}\
 was not found on PATH. ${fix}`);return path}var import_node_fs7=require("node:fs"),import_node_path6=require("node:path");var import_node_fs6=require("node:fs"),import_node_path5=require("node:path"),FOLDER_PREFIX="play-",LINK_LIST="links";function removeFolders(paths){
let isOurs=new RegExp(`^${FOLDER_PREFIX}[0-9a-f]{12}$`);for(let path of paths.filter(each=>isOurs.test((0,import_node_path5.basename)(
each)))){let list2=(0,import_node_path5.join)(path,LINK_LIST),links=(0,import_node_fs6.existsSync)(list2)?(0,import_node_fs6.readFileSync)(
list2,"utf8").split("\0").filter(Boolean):[];removeTree(path);for(let link of links)(0,import_node_fs6.lstatSync)(link,{
throwIfNoEntry:!1})?.isSymbolicLink()&&(0,import_node_fs6.unlinkSync)(link)}}function removeTree(path){for(let name of entriesOf2(
path))removeTree((0,import_node_path5.join)(path,name));(0,import_node_fs6.rmSync)(path,{recursive:!0,force:!0,maxRetries:3})}
function entriesOf2(path){try{return(0,import_node_fs6.lstatSync)(path).isDirectory()?(0,import_node_fs6.readdirSync)(path):
[]}catch{return[]}}var MAX_TOOLS_PATH=43,NOEXEC="no temporary folder allows programs to run (RUNNER_TEMP, /tmp, /var/tmp, /dev/shm and HOME\
 were tried). Mount one without noexec.";function shellQuote(text){return`'${text.replaceAll("'","'\\''")}'`}var PrivateFolder=class{files;#candidates;#tools;#canRun=!1;constructor(temp,workspace){
let name=`${FOLDER_PREFIX}${randomBytes(6).toString("hex")}`,isOutside=folder=>(0,import_node_path6.relative)(workspace,
folder).startsWith("..");this.files=(0,import_node_path6.join)(isOutside(temp)?temp:"/tmp",name);let others=["/var/tmp",
"/dev/shm",process.env.HOME??"/"].filter(isOutside);this.#candidates=[...new Set([this.files,...["/tmp",...others].map(folder=>(0,import_node_path6.join)(
folder,name))])].filter(path=>/^[\w./-]+$/.test(path)&&path.length<=MAX_TOOLS_PATH),this.#tools=this.files}get tools(){return this.#tools}get canRun(){
return this.#canRun}get paths(){return[...new Set([this.files,this.#tools])]}create(){(0,import_node_fs7.mkdirSync)(this.
files,{mode:448});let runnable=this.#candidates.find(path=>this.#tryForTools(path));this.#canRun=runnable!==void 0,this.#tools=
runnable??this.#candidates[0]??this.files,(0,import_node_fs7.mkdirSync)(this.#tools,{recursive:!0,mode:448})}#tryForTools(path){
try{return path!==this.files&&(0,import_node_fs7.mkdirSync)(path,{mode:448}),(0,import_node_fs7.accessSync)(writePrivate(
(0,import_node_path6.join)(path,"probe"),"",448),import_node_fs7.constants.X_OK),!0}catch{return path!==this.files&&removeFolders(
[path]),!1}}remove(){removeFolders(this.paths)}noteLink(path){(0,import_node_fs7.appendFileSync)((0,import_node_path6.join)(
this.files,LINK_LIST),`${path}\0`)}write({name,content}){return writePrivate((0,import_node_path6.join)(this.files,name),
content,384)}pathOf(source){return typeof source=="string"?source:this.write(source)}writeBeside(folder,document){let reach=Math.
max(0,...(document.content.match(/(?:\.\.\/)+/g)??[]).map(ups=>ups.length/3)),steps=folder.split("/").filter(Boolean),kept=steps.
splice(0,Math.max(0,steps.length-reach)),top=`beside-${document.name}`,path=this.write({...document,name:(0,import_node_path6.join)(
top,...steps,document.name)});for(let[depth,taken]of[...steps,document.name].entries()){let[real,mirror]=[(0,import_node_path6.join)(
"/",...kept,...steps.slice(0,depth)),(0,import_node_path6.join)(this.files,top,...steps.slice(0,depth))];for(let entry of(0,import_node_fs7.readdirSync)(
real).filter(name=>name!==taken))(0,import_node_fs7.symlinkSync)((0,import_node_path6.join)(real,entry),(0,import_node_path6.join)(
mirror,entry))}return path}writeTool(name,content,mode=384){return writePrivate((0,import_node_path6.join)(this.tools,name),
content,mode)}writeScript(name,body,shell="/bin/sh"){if(!this.#canRun)throw new Error(NOEXEC);return this.writeTool(name,
`#!${shell}
${body}
`,448)}};function writePrivate(path,content,mode){return(0,import_node_fs7.mkdirSync)((0,import_node_path6.dirname)(path),
{recursive:!0,mode:448}),(0,import_node_fs7.writeFileSync)(path,content,{mode}),path}var MAX_INLINE_LIMIT=2e3;function playbookArguments({settings,folder}){let{access}=settings,passwords={"vault-password":access.
vaultPassword,"become-password":access.becomePassword,"connection-password":access.sshPassword};return{args:[...settings.
checkMode?["--check"]:[],...settings.diff?["--diff"]:[],...settings.inventory.flatMap(source=>typeof source=="string"?[`\
--inventory=${source}`]:[]),...access.user?[`--user=${access.user}`]:[],...settings.tags.length>0?[`--tags=${settings.tags.
join(",")}`]:[],...settings.skipTags.length>0?[`--skip-tags=${settings.skipTags.join(",")}`]:[],...settings.extraVars.map(
(source,index)=>`--extra-vars=${variablesWord(source,index,folder)}`),...Object.entries(passwords).filter(([,password2])=>password2!==
"").map(([name,password2])=>`--${name}-file=${passwordFile(folder,name,password2)}`),...access.vaultIds.map(({label,password:password2},index)=>`\
--vault-id=${label}@${passwordFile(folder,`vault-id-${index}`,password2)}`),...settings.options.flatMap(({words})=>words)]}}
function variablesWord(source,index,folder){return typeof source=="string"?`@${source}`:"word"in source?source.word:`@${folder.
write({...source,name:`${index}-${source.name}`})}`}function passwordFile(folder,name,password2){let file=folder.write({
name,content:password2});return password2===password2.trim()?file:folder.writeScript(`print-${name}`,`exec cat ${shellQuote(
file)}`)}function limitArguments(patterns,folder){if(patterns===null)return[];let inline=patterns.join(",")+(patterns.length===
1&&patterns[0]?.includes(":")?",":"");if(inline.length<=MAX_INLINE_LIMIT&&!patterns.some(pattern=>pattern.includes(",")))
return[`--limit=${inline}`];let files=patterns.filter(pattern=>pattern.startsWith("@")),rest=patterns.filter(pattern=>!pattern.
startsWith("@"));return[`--limit=${[...files,`@${folder.writeTool("limit",`${rest.join(`
`)}
`)}`].join(",")},`]}function missingInventoryAdvice({settings,directory}){let missing=settings.options.find(({name,value=""})=>name.
startsWith("--inventory")&&!value.includes(",")&&!statOf(resolvePath(directory,value)));if(!missing)return"";let fix=settings.
inventory.length>0?"Remove it: the inventory input is passed on by itself.":"Correct the path.";return` options has "${missing.
words.join(" ")}", but there is no such file. ${fix}`}function requireAnsible({env}){return requireProgram("ansible-playbook",env,INSTALL_ANSIBLE),{}}function invocationOf({env,
directory,folder},additions){let file=requireProgram("ansible-playbook",env,INSTALL_ANSIBLE),shared=additions.flatMap(({
args=[]})=>args),orders=additions.flatMap(addition=>addition.orders??[]);return{command(limit,rest,own){let args=[...shared,
...limitArguments(limit,folder),...rest],plain={file,args,cwd:directory,env:{...env,...own}};return additions.reduce((command,{
launch})=>launch?.(command)??command,plain)},orders:{...Object.assign({sshWrapper:"",pinsHostKeys:!1,vaultFeed:null,ownPython:!1},
...orders),env:Object.assign({},...orders.map(each=>each.env)),standIns:orders.flatMap(({standIns=[]})=>standIns)}}}var import_node_path7=require("node:path");function hostLister(setUp,invocation){let{directory,settings,folder,run}=setUp,first=(0,import_node_path7.dirname)((0,import_node_path7.resolve)(
directory,settings.playbooks[0]??"")),probe=folder.writeBeside(statOf(first)?first:directory,{name:"list-hosts.yml",content:`\
- hosts: all
`});return async limit=>{let{file,args,env}=invocation.command(limit,["--list-hosts",probe],{ANSIBLE_FORCE_COLOR:"False"}),
{code,stdout,stderr}=await run(file,args,{env}),[,count,names=""]=/^ +hosts \((\d+)\):(.*)/ms.exec(stdout)??[],hosts=linesOf(
names).slice(0,Number(count));if(code===0&&hosts.length===Number(count))return hosts;throw new FaultError("setup_error",
`Ansible could not list the hosts to share out among the shards.${missingInventoryAdvice(setUp)}`,(stderr||stdout).trim())}}var import_node_path8=require("node:path");function targetOf({inventory,limit,tags,skipTags,options},locate){let given=(...names)=>options.flatMap(({name,value})=>names.
includes(name)&&value?[value]:[]),listed=name=>given(name).flatMap(value=>value.split(",").map(tag=>tag.trim())),named=source=>{
if(typeof source!="string")return"(inline)";if(source.includes(","))return source;let path=locate(source);return(0,import_node_path8.isAbsolute)(
path)?"(outside the workspace)":path};return{inventory:[...given("--inventory","--inventory-file"),...inventory].map(named),
limit,tags:distinct([...tags,...listed("--tags")]),skipTags:distinct([...skipTags,...listed("--skip-tags")])}}var loadReporting=()=>Promise.resolve().then(()=>__toESM(require("./reporting.js"),1));var import_node_fs11=require("node:fs"),import_node_path9=require("node:path");var Commentary=class{stop;#log;#redactor;#recorder;#isPrompting=!1;constructor(log,redactor,recorder){this.#log=log,this.#redactor=
redactor,this.#recorder=recorder,this.stop=log.onSilence(()=>this.#isPrompting?void 0:this.#heartbeat())}observe(event){
if(this.#isPrompting=event.event==="prompt"&&!(event.kind==="pause"&&event.timed),this.#isPrompting){let name="name"in event?
`"${this.#short(event.name)}"`:"an answer";this.#log.tell("prompt",()=>`Ansible asks for ${name}.`)}else if(event.event===
"result"&&event.failure?.outcome==="fatal"){let{task,host,failure}=event;this.#log.tell("failure",()=>{let message=failure.
noLog?"hidden by no_log":this.#short(failure.message,300);return`"${this.#short(this.#recorder().nameOf(task))}" failed \
on ${this.#short(host)}: ${message}`})}}#heartbeat(){let clauses=this.#recorder().running(Date.now()/1e3).map(({name,hosts,
seconds})=>{let names=listOf(hosts,5,host=>this.#short(host));return`"${this.#short(name)}" on ${names}, for ${formatSeconds(
seconds)}`});return clauses.length>0?`Still running: ${listOf(clauses,3)}.`:"Ansible is still running, between tasks."}#short(text,max=100){
return cutEnd(oneLine(cleanMessage(text,this.#redactor)),max)}};var import_node_child_process3=require("node:child_process"),import_node_fs9=require("node:fs"),import_node_net=require("node:net");function deliver(chunk,sink,source){let ready=chunk.length>0?sink(chunk):void 0;ready&&(source.pause(),ready.then(()=>source.
resume()))}var EndMarker=class{text=`${randomBytes(16).toString("hex").toUpperCase()}`;#bytes=Buffer.from(this.text);#held=Buffer.
alloc(0);#trailer;get trailer(){return this.#trailer}push(chunk){if(this.#trailer!==void 0)return this.#trailer+=chunk.toString(
"latin1"),Buffer.alloc(0);let data=this.#held.length>0?Buffer.concat([this.#held,chunk]):chunk,at=data.indexOf(this.#bytes);
if(at>=0)return this.#trailer=data.toString("latin1",at+this.#bytes.length),this.#held=Buffer.alloc(0),data.subarray(0,at);
let cut=this.#possibleStart(data);return this.#held=Buffer.from(data.subarray(cut)),data.subarray(0,cut)}flush(){return this.#held}#possibleStart(data){
let tail=data.subarray(-this.#bytes.length),at=tail.lastIndexOf(this.#bytes.subarray(0,1));return at>=0&&this.#bytes.subarray(
0,tail.length-at).equals(tail.subarray(at))?data.length-tail.length+at:data.length}};var import_node_fs8=require("node:fs"),import_node_stream=require("node:stream"),CHUNK_BYTES=64*1024,EAGER_TRIES=20,LONGEST_WAIT_MS=20,
PolledPipe=class extends import_node_stream.Duplex{#fd;#buffer=Buffer.allocUnsafe(CHUNK_BYTES);constructor(fd){super(),this.#fd=
fd}_read(){let read=()=>(0,import_node_fs8.readSync)(this.#fd,this.#buffer);setImmediate(()=>this.#whenReady(read,length=>this.
push(Buffer.from(this.#buffer.subarray(0,length)))))}_write(chunk,encoding,done){this.#whenReady(()=>(0,import_node_fs8.writeSync)(
this.#fd,chunk),length=>length<chunk.length?this._write(chunk.subarray(length),encoding,done):done())}_destroy(error,done){
(0,import_node_fs8.closeSync)(this.#fd),done(error)}#whenReady(transfer,then,tries=0){if(this.destroyed)return;let length=0;
try{length=transfer()}catch(error){error.code!=="EAGAIN"&&this.destroy(error)}let again=()=>this.#whenReady(transfer,then,
tries+1);length>0?then(length):tries<EAGER_TRIES?setImmediate(again):setTimeout(again,Math.min(tries-EAGER_TRIES+1,LONGEST_WAIT_MS))}};function makeFifos(paths){let PATH=`${process.env.PATH}:/usr/bin:/bin`;(0,import_node_child_process3.execFileSync)("mkfi\
fo",["-m","600",...paths],{stdio:"ignore",env:{PATH}})}var mustPoll=()=>process.platform==="darwin"||process.env.PLAYBOOK_ACTION_POLL_PIPES===
"1";function readFifo(path,sink){let open=flags=>{let fd=(0,import_node_fs9.openSync)(path,flags|import_node_fs9.constants.
O_NONBLOCK),readable=flags===import_node_fs9.constants.O_RDONLY;return mustPoll()?new PolledPipe(fd):new import_node_net.Socket(
{fd,readable,writable:!readable})},reader=open(import_node_fs9.constants.O_RDONLY),writer=open(import_node_fs9.constants.
O_WRONLY),marker=new EndMarker,markerSeen=new Promise((resolve9,reject)=>{reader.on("error",reject),writer.on("error",reject),
reader.on("data",chunk=>{let data=marker.push(chunk);marker.trailer!==void 0&&resolve9(),deliver(data,sink,reader)})});return{
async drain(){writer.write(marker.text);try{await markerSeen}finally{reader.destroy(),writer.destroy()}}}}var import_node_child_process4=require("node:child_process"),import_node_fs10=require("node:fs");var import_node_os2=require("node:os");function exitCodeOf(code,signal){return signal?128+import_node_os2.constants.signals[signal]:
code??1}function startOnPipes(command,fifo,sink){let output=readFifo(fifo,sink),childEnd=(0,import_node_fs10.openSync)(fifo,import_node_fs10.constants.
O_WRONLY),exited=new Promise((resolve9,reject)=>{(0,import_node_child_process4.spawn)(command.file,command.args,{cwd:command.
cwd,env:command.env,stdio:["ignore",childEnd,childEnd],detached:!0}).on("error",reject).on("exit",(code,signal)=>resolve9(
{code:exitCodeOf(code,signal),signal,drained:!0}))});return(0,import_node_fs10.closeSync)(childEnd),{exit:exited.finally(
()=>output.drain())}}function eventDecoder(onEvent){let unfinished="";return chunk=>{let lines=chunk.toString("latin1").split(`
`);lines[0]=unfinished+lines[0],unfinished=lines.pop()??"";for(let line of lines)onEvent(parse(line))}}function parse(line){
try{let event=line.startsWith('{"event":"stats"')?parseExact(line):JSON.parse(line);if(typeof event.event=="string")return event}catch{}
return{event:"fault",message:"an event could not be read"}}var ERROR_START=/^(?:ERROR! |\[ERROR\]: |ansible[\w-]*: error: )/,OTHER_START=/^(?:(?:PLAY|TASK|RUNNING HANDLER) \[|PLAY RECAP|NO MORE HOSTS|(?:fatal|failed|ok|changed): \[|usage: )/,
TASK_ERROR=/^\[ERROR\]: Task failed/,PLACES=[/The error appears to be in '(.+?)': line (\d+)/,/^Origin: (.+?):(\d+)(?::\d+)?$/m];
function explainEnding(result,{exact,unreachedStart},ending,locate){let message=whatWentWrong(result,exact,ending);if(!message){
let skippedAll=`--start-at-task found no task named "${unreachedStart}", so nothing ran. It sees no task inside a dynami\
c include.`;return unreachedStart!==null&&result.matched?fault("ansible_error",skippedAll):null}if(ending.signal)return fault(
"ansible_error",message);let tail=ending.logTail(),mayLeak=result.failures.some(({noLog})=>noLog),hasRun=result.plays.length>
0,detail=(mayLeak&&result.complete?"":lastError(tail))||(hasRun?"":lastLines(tail)),[,file,line]=PLACES.map(place=>place.
exec(detail)).find(Boolean)??[];return{...fault("ansible_error",message+(hasRun?"":ending.advice()),detail),...file?{file:locate(
file),line:Number(line)}:{}}}function whatWentWrong(result,exact,{code,signal,drained}){if(!drained)return"The terminal \
closed before all of Ansible's output was read.";if(signal)return`Ansible was killed by ${signal}.`;if(code===0)return result.
complete?null:"Ansible exited with 0, but its stats never arrived, so nothing shows what it did.";let has=state=>result.
hosts.some(host=>host.state===state);return(code===2&&has("failed")||code===4&&has("unreachable"))&&exact&&result.complete||
code===2&&has("unreachable")&&has("incomplete")&&exact&&result.complete?null:`Ansible stopped with exit code ${code}.`}function lastError(log){
let lines=log.split(`
`),start=lines.findLastIndex(line=>ERROR_START.test(line)&&!TASK_ERROR.test(line));if(start<0)return"";let rest=lines.slice(
start),length=rest.findIndex(line=>OTHER_START.test(line)||TASK_ERROR.test(line)),block=length<0?rest:rest.slice(0,length);
return cutEnd(block.join(`
`).trim(),MAX_MESSAGE_LENGTH)}var ORIGIN=/^Origin: (.+?):(\d+)(?::\d+)?\n+(?:(?: *\d+(?: .*)?| *\^.*)(?:\n|$))*/m;function warningLine(printed,locate){
let[found,file,line]=ORIGIN.exec(`${printed}
`)??[];return!found||!file?oneLine(printed):oneLine(`${`${printed}
`.replace(found,"")} Origin: ${locate(file)}:${line}`)}var keyOf=text=>/^\s*(?:export\s+)?([^=:]{2,80}?)\s*[=:]|^\s*(\S+)\s/.exec(text)?.slice(1).join("")??"";function oldSecretsIn(lines,redact){
let changes={"-":[],"+":[]},block=0;for(let[at,line]of lines.entries()){let text=line.slice(1);/^[-+]/.test(line)&&!/^(?:--- before|\+\+\+ after)/.
test(line)?changes[line.charAt(0)]?.push({at,block,text,key:keyOf(text)}):line.startsWith("\\")||block++}let{"-":removed=[],
"+":added=[]}=changes;if(removed.length===0)return[];let masked=added.map(change=>({...change,masked:redact(change.text)})),
secret=masked.filter(({text,masked:masked2})=>masked2!==text),byKey=new Map(secret.filter(({key})=>key).map(change=>[change.
key,change])),byBlock=new Map(secret.map(change=>[change.block,change])),harmless=new Set(masked.filter(({key})=>key&&!byKey.
has(key)).map(({block:block2,key})=>`${block2} ${key}`));return removed.flatMap(({at,block:block2,key,text})=>{let replacement=byKey.
get(key)??(harmless.has(`${block2} ${key}`)?void 0:byBlock.get(block2));return replacement&&text.trim()?[{at,...split(text,
replacement.masked)}]:[]})}function split(old,masked){let parts=masked.split(MASK_TEXT),[head="",tail=""]=[parts[0],parts.
at(-1)],before=old.startsWith(head)?head:"",after=old.slice(before.length).endsWith(tail)?tail:"";return{before,after,value:old.
slice(before.length,old.length-after.length)}}function withoutOldSecrets(diff,redact){let lines=diff.split(`
`);for(let{at,before,after}of oldSecretsIn(lines,redact))lines[at]=`-${before}${MASK_TEXT}${after}`;return lines.join(`
`)}var MAX_DIFF=2e4,MAX_ALL_DIFFS=4e6,DiffTexts=class{#redactor;#diffs=new Map;#room=MAX_ALL_DIFFS;constructor(redactor){this.#redactor=
redactor}keep(task,host,event){let whole=cleanText(withoutOldSecrets(event.text,line=>this.#redactor.text(line)),this.#redactor),
count=sign=>whole.match(sign)?.length??0,facts={path:event.path,attributes:event.attributes,added:count(/^\+(?!\+\+ )/gm),
removed:count(/^-(?!-- )/gm)},keyOf2=text=>JSON.stringify({task:event.task,...facts,text,omitted:event.omitted??(text===
whole?null:"large")}),key=keyOf2(cutLines(whole,MAX_DIFF));this.#diffs.has(key)||(this.#room-=Math.min(whole.length,MAX_DIFF),
this.#room<0&&(key=keyOf2("")));let diff=this.#diffs.get(key)??{...JSON.parse(key),task,hosts:[]};return diff.hosts.push(
host),this.#diffs.set(key,diff),whole}finish(){return joinDistinctHosts([...this.#diffs.values()])}};var ROOM={fatal:4e6,handled:1e6},LEFT_OUT="(This run has too many different messages to keep them all. The log has this \
one.)",FailureTexts=class{#redactor;#details=new Map;#room={...ROOM};#sampled=new Set;#order=new Map;#leftOut=0;constructor(redactor){
this.#redactor=redactor}keep(task,report){let{kind,outcome,noLog,rc}=report;this.#order.has(task)||this.#order.set(task,
this.#order.size);let keyOf2=texts=>JSON.stringify({task:this.#order.get(task),kind,noLog,...texts,rc}),key=keyOf2(this.#textsOf(
report));!this.#details.has(key)&&!this.#takeRoom(task,outcome==="fatal"?"fatal":"handled",key.length)&&(key=keyOf2({message:LEFT_OUT,
stderr:"",stdout:"",address:""}),this.#leftOut++);let detail=this.#details.get(key)??{...JSON.parse(key),task};return this.#details.
set(key,detail),detail}sorted(failures){return failures.toSorted((a,b)=>(this.#order.get(a.task)??0)-(this.#order.get(b.
task)??0))}notes(){if(this.#leftOut===0)return[];let limits=`${ROOM.fatal/1e6} million characters for fatal failures and\
 ${ROOM.handled/1e6} million for handled ones`;return[warning(`The messages of ${this.#leftOut} failures are only in the\
 log: a run keeps ${limits}.`)]}#textsOf(report){let clean=(text="")=>text&&cleanMessage(text,this.#redactor),texts={message:clean(
report.message),stderr:clean(report.stderr),stdout:clean(report.stdout)},address=/^(?:.*: )?ssh: (?:connect to host|Could not resolve hostname) ([^\s]+?):? /m.
exec(texts.message)?.[1],own=report.kind==="unreachable"&&address||clean(report.address);return{...texts,address:Object.
values(texts).some(text=>text.includes(own))?own:""}}#takeRoom(task,kind,size){let sample=`${this.#order.get(task)} ${kind}`;
return this.#room[kind]<size&&this.#sampled.has(sample)?!1:(this.#sampled.add(sample),this.#room[kind]-=size,!0)}};var HostTracker=class{#hosts=new Map;#withOpenFailure=new Set;#held=new Map;#dropped=new Map;#passedOver=new Map;#play=-1;#batch=[];#awaitingBatch=new Set;get(name){
let host=this.#hosts.get(name);return host||(host={name,number:this.#hosts.size,counts:[],failures:[]},this.#hosts.set(name,
host)),host}all(){return[...this.#hosts.values()]}known(names){return names.map(name=>this.get(name).name)}startPlay(targets){
this.#play++,this.#awaitingBatch=new Set(targets)}startBatch(names){this.#batch=names;for(let name of names){this.#awaitingBatch.
delete(name);let since=this.#held.get(name);since!==void 0&&this.#passedOver.set(name,since)}}abandonBatch(){for(let name of this.#batch)
this.#dropped.has(name)||this.#dropped.set(name,this.#play)}noteEnding(action){action==="end_play"&&this.#awaitingBatch.
clear();for(let host of this.#openInBatch())for(let failure of host.failures)failure.sawEnding=!0}fail(host,detail,report,task,round){
let{outcome,guarding,rescuing,items}=report,[block]=rescuing,cause=block===void 0?void 0:causeOfRescue(host,block)?.stumble;
host.failures.push({detail,outcome,task,guarding,stumble:{task:task.trail,round,items,cause}}),outcome!=="ignored"&&this.#withOpenFailure.
add(host)}noteRescue(blocks,host){for(let each of host?[host]:this.#openInBatch()){let guarded=each.failures.filter(({guarding})=>guarding.
some(block=>blocks.includes(block))),causes=blocks.flatMap(block=>causeOfRescue(each,block)??[]);for(let failure of[...guarded,
...causes])failure.detail.kind==="failed"&&(failure.evidence="rescued")}}noteClearing(){for(let host of this.#openInBatch())
for(let failure of host.failures)failure.evidence??="cleared";for(let name of this.#batch)this.#passedOver.delete(name)}hold(failed,unreachable){
this.#held=new Map([...failed,...unreachable].map(name=>[name,this.#held.get(name)??this.#play]));let heldAs={failed:new Set(
failed),unreachable:new Set(unreachable)};for(let host of this.#withOpenFailure){for(let failure of host.failures.filter(
wasDeniedItsRescue))relabel(host,failure,"fatal");if(this.#passedOver.has(host.name))continue;let open=host.failures.filter(
({outcome})=>outcome==="fatal");for(let failure of open)(!heldAs[failure.detail.kind].has(host.name)||failure!==open.at(
-1))&&failure.evidence&&relabel(host,failure,failure.evidence)}}finish(ending,neverBegan){ending.succeeded?this.hold([],
[]):ending.complete||this.abandonBatch();let at=play=>name=>[name,play],cutShort=new Map([...neverBegan.flatMap(({hosts:hosts2})=>[
...hosts2]).map(at(this.#play+1)),...[...this.#awaitingBatch].map(at(this.#play)),...ending.succeeded?[]:[...this.#dropped,
...this.#held],...this.#passedOver]);for(let name of cutShort.keys())this.get(name);let halts=new Map,hosts=this.all().sort(
byName).map(host=>{let fatal=host.failures.filter(({outcome})=>outcome==="fatal"),stumbles=fatal.map(({stumble})=>stumble),
play=Math.min(cutShort.get(host.name)??1/0,stumbles[0]?.task.play??1/0);return play!==1/0&&halts.set(host.name,{play,stumbles}),
{...host,state:stateOf(fatal,cutShort.has(host.name))}});return{hosts,failures:groupFailures(hosts),halts}}#openInBatch(){
return this.#withOpenFailure.size===0?[]:this.#batch.map(name=>this.get(name)).filter(host=>this.#withOpenFailure.has(host))}},
wasDeniedItsRescue=({outcome,evidence,sawEnding})=>outcome==="rescued"&&!!sawEnding&&evidence!=="rescued";function relabel(host,failure,outcome){
failure.outcome=outcome,failure.task.mark(host.number,failure.stumble.round,outcome==="rescued"?MARK.rescued:MARK[failure.
detail.kind])}function causeOfRescue({failures},block){return failures.findLast(({outcome,guarding,task})=>outcome!=="ig\
nored"&&(guarding.includes(block)||task.trail.handler))}function stateOf(fatal,cutShort){let kinds=fatal.map(({detail})=>detail.
kind);return kinds.includes("failed")?"failed":kinds.includes("unreachable")?"unreachable":cutShort?"incomplete":"ok"}function causesOn({
failures}){let causes=new Set;for(let{stumble}of failures.filter(({outcome})=>outcome==="fatal"))for(let cause=stumble.cause;cause;cause=
cause.cause)causes.add(cause);return causes}function groupFailures(hosts){let groups=new Map;for(let host of hosts.filter(
({failures})=>failures.length>0)){let causes=causesOn(host);for(let{detail,outcome,stumble}of host.failures){let byOutcome=groups.
get(detail)??{};groups.set(detail,byOutcome);let isCause=outcome==="rescued"&&causes.has(stumble),key=isCause?"cause":outcome;
byOutcome[key]??={...detail,outcome,isCause,hosts:[]},byOutcome[key].hosts.push(host.name)}}return[...groups.values()].flatMap(
byOutcome=>Object.values(byOutcome))}function digestOf(...parts){return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0,16)}var MAX_WAITING=3e7,RESTLESS_LINE=/^[-+]\s*"[am]time":|^\d+ upgraded, /,PlanRecorder=class{#setting;#redactor;#withDiffs;#withAddresses;#previews=new Map;#diffsByHost=new Map;#waiting=0;constructor(setting,ranWithDiffs,redactor){
this.#setting=setting,this.#redactor=redactor,this.#withDiffs=setting.withDiffs??ranWithDiffs,this.#withAddresses=setting.
inventory.some(name=>name.startsWith("("))}noteDiff({host,path,omitted},redacted){if(!this.#withDiffs)return;let isUnified=/^@@ /m.
test(redacted),lines=redacted.split(`
`).filter(line=>(!isUnified||/^[-+]/.test(line))&&!RESTLESS_LINE.test(line)),diffs=this.#diffsByHost.get(host)??[];diffs.
push({text:[path,omitted,...lines].join(`
`),isWhole:omitted===null}),this.#diffsByHost.set(host,diffs)}dropDiffs(host){this.#diffsByHost.delete(host)}add(task,host,event){
let{kind,match="content",shown:shown2="",content="",source,address}=event,diffs=this.#diffsByHost.get(host)??[];if(this.
dropDiffs(host),kind==="idle")return;let isCompared=match==="content"&&kind!=="quiet",own=`${this.#withAddresses&&!task.
once?address:""} ${content}`,texts=isCompared?[own,...diffs.map(({text})=>`${own}
${text}`)]:[],needsSource=isCompared&&source&&(source.isContent||diffs.length===0||diffs.some(({isWhole})=>!isWhole)),key=digestOf(
task.site,task.ref.name,kind,match,shown2,texts,needsSource&&source.path),previewed=this.#previews.get(key);if(!previewed){
let parts=[...texts.map(text=>this.#later(text)),...needsSource?[()=>this.#setting.digestOfPath(source.path)]:[]];previewed=
{task,hosts:[],kind,match,shown:cleanMessage(shown2,this.#redactor),parts},this.#previews.set(key,previewed)}previewed.hosts.
push(host)}finish(){let times=new Map,entries=[...this.#previews.values()].flatMap(previewed=>numbered(previewed,times)),
{playbooks,inventory}=this.#setting;return{playbooks,inventory,withDiffs:this.#withDiffs,entries:joinDistinctHosts(entries)}}#later(text){
let digest=()=>digestOf(this.#redactor.text(this.#setting.portable(text)));return this.#waiting+=text.length,this.#waiting<=
MAX_WAITING?digest:constant(digest())}},constant=value=>()=>value;function numbered({task,hosts,kind,match,shown:shown2,
parts},times){let[first=match,...rest]=parts.map(part=>part()),what=digestOf(task.identity,kind==="ran",first),byTime=[];
for(let host of hosts){let seenHere=match==="content"?void 0:times.get(what+host+task.site),time=seenHere??times.get(what+
host)??0;seenHere===void 0&&times.set(what+host,time+1),match!=="content"&&times.set(what+host+task.site,time),byTime[time]??=
[],byTime[time].push(host)}return byTime.flatMap((names,time)=>{let digests=kind==="quiet"?[]:[task.identity,digestOf(what,
time),...rest.map(part=>digestOf(what,part))];return[{task:task.ref,hosts:names,kind,match,once:task.once,shown:shown2,digests}]})}var PlayTracker=class{#started=[];#upcoming=[];current={name:"",written:"",position:-1};expect(plays){this.#upcoming=plays}start({
name,written,outsideLimit,passedOn},hosts,time){this.#upcoming.shift(),this.current={name,written,position:this.#started.
length};let trail={name,began:!0,hosts:new Set(hosts),open:!1,outsideLimit,passedOn};this.#started.push({trail,start:time,
batches:[]})}startBatch(hosts,time){hosts.length>0&&this.#started.at(-1)?.batches.push({start:time,hosts})}get neverBegan(){
let rest={began:!1,outsideLimit:[],passedOn:[]};return this.#upcoming.map(({name,hosts,open})=>({name,hosts:new Set(hosts),
open,...rest}))}get began(){return this.#started.map(({trail})=>trail)}finish(time,positionOf){return this.#started.map(
({trail,start,batches},position)=>{let end=this.#started[position+1]?.start??time;return{name:trail.name,position,...spanOf(
start,end),hostCount:trail.hosts.size,batches:batches.map((batch,index)=>({...spanOf(batch.start,batches[index+1]?.start??
end),hosts:batch.hosts.map(positionOf)}))}})}};function spanOf(start,end){return{start:roundSeconds(start),duration:roundSeconds(
Math.max(0,end-start))}}function displayName({role,name}){return role?`${role} : ${name}`:name}var TrackedTask=class{trail;#rounds=[];#skippedItems=new Map;#changedToo=new Set;#running=0;#start;#runningSince=0;#duration=0;#countedTo=0;constructor(event,location,play){
this.trail={ref:{play:play.name,name:displayName(event),...location},play:play.position,site:JSON.stringify([play.position,
event.path,event.action,event.written]),identity:digestOf(play.written,event.role,event.written.replace(/^ansible\.(?:builtin|legacy)\./,
""),event.action,event.handler),action:event.action,handler:event.handler,once:event.once,guard:event.action==="fail",rounds:this.#rounds,
skippedItems:this.#skippedItems}}begin(time){this.#start??=time,this.#running===0&&(this.#countedTo=this.#runningSince=time)}notify(host){
let round=this.#roundsOf(host);this.#rounds[round-1]?.[host]!==MARK.notified&&this.mark(host,round,MARK.notified)}startOn(host){
let round=this.#roundsOf(host);this.mark(host,this.#rounds[round-1]?.[host]===MARK.notified?round-1:round,MARK.running),
this.#running++}endOn(host,mark,time,more){let round=Math.max(0,this.#roundsOf(host)-1);return this.#rounds[round]?.[host]===
MARK.running&&this.#running--,this.mark(host,round,mark),more.changed&&mark!==MARK.changed&&this.#changedToo.add(host),more.
skippedItems&&this.#skippedItems.set(itemKey(host,round),more.skippedItems),this.#countUpTo(time),round}mark(host,round,mark){
let marks=this.#rounds[round]??new Uint8Array(0);if(host>=marks.length){let longer=new Uint8Array(Math.ceil((host+1)*1.5));
longer.set(marks),marks=this.#rounds[round]=longer}marks[host]=mark}running(hosts,time){if(this.#running===0)return[];let busy=hosts.
filter(({number})=>this.#rounds.some(marks=>marks[number]===MARK.running));return[{name:this.trail.ref.name,hosts:busy.map(
({name})=>name),seconds:time-this.#runningSince}]}finish(hosts,time,complete){let{ref,handler,once}=this.trail;!complete&&
this.#running>0&&this.#countUpTo(time);let having=mark=>{let rounds=this.#rounds.filter(marks2=>marks2.includes(mark));return({
number})=>rounds.some(marks2=>marks2[number]===mark)},entry=test=>{let names=hosts.filter(test).map(({name})=>name);return names.
length>0?[{task:ref,hosts:names}]:[]},changed=having(MARK.changed),marks=Uint8Array.from(hosts,({number})=>this.#rounds.
reduce((mark,round)=>moreTelling(mark,round[number]??0),0)),ranForAll=once&&this.#start!==void 0,span={start:roundSeconds(
this.#start??time),duration:roundSeconds(this.#duration)},shown2=ranForAll?marks.map(mark=>mark===MARK.notified?0:mark):
marks;return{tasks:[{...ref,...span,handler,marks:encodeMarks(shown2)}],changes:entry(host=>changed(host)||this.#changedToo.
has(host.number)),inFlight:complete?[]:entry(having(MARK.running))}}#roundsOf(host){let[low,high]=[0,this.#rounds.length];
for(;low<high;){let middle=low+high>>1;this.#rounds[middle]?.[host]?low=middle+1:high=middle}return low}#countUpTo(time){
this.#start!==void 0&&(this.#duration+=Math.max(0,time-this.#countedTo),this.#countedTo=time)}};var MAX_WARNINGS=200,CHANGED=1,DEGRADED="This version of Ansible hides the internals that show which hosts it dropped. T\
he counts and the exit code still decide the verdict, but rescues are inferred, incomplete_hosts may miss hosts, and no \
failure is tolerated or retried.",UNKNOWN_TASK={event:"task",id:0,name:"unknown task",written:"",role:"",path:"",action:"",
handler:!1,once:!1,pause:null},Recorder=class{#hosts=new HostTracker;#plays=new PlayTracker;#tasks=new Map;#failureTexts;#diffTexts;#planSetting;#unseen=new Map;#plan;#origins=[];#warnings=new Set;#problems=new Set;#redactor;#locate;#began;#version=null;#customStats=emptyResult().
customStats;#unmatched;#meta;#statsAreFinal=!1;#hadFault=!1;constructor(began,redactor,locate,planSetting){this.#planSetting=
planSetting,this.#diffTexts=new DiffTexts(redactor),this.#began=began,this.#redactor=redactor,this.#locate=locate,this.#failureTexts=
new FailureTexts(redactor)}record(event){this.#meta&&this.#settleMeta(this.#meta,event),this.#handlers[event.event]?.(event)}#handlers={
hello:({version,check,diff})=>{check&&(this.#plan=new PlanRecorder(this.#planSetting,diff,this.#redactor)),this.#version=
version},degraded:()=>this.#problems.add(DEGRADED),unguarded:()=>{this.#redactor.hasMissedSecrets=!0},fault:({message})=>{
this.#hadFault=!0,this.#problems.add(`The stats plugin had a fault (${message}), so details may be missing.`)},upcoming:({
plays})=>this.#plays.expect(plays),play:event=>{let hosts=this.#hosts.known(event.hosts);this.#statsAreFinal=!1,this.#hosts.
startPlay(hosts),this.#plays.start(event,hosts,event.time-this.#began)},batch:event=>{let hosts=this.#hosts.known(event.
hosts);this.#hosts.startBatch(hosts),this.#plays.startBatch(hosts,event.time-this.#began)},abandoned:()=>this.#hosts.abandonBatch(),
held:({failed,unreachable})=>this.#hosts.hold(failed,unreachable),task:event=>this.#define(event),origin:({file,via})=>this.#origins.
push({play:this.#plays.current.name,file:this.#locate(file),via:via.map(path=>locateTask(path,this.#locate))}),begin:({task,
time})=>this.#tasks.get(task)?.begin(time-this.#began),meta:event=>{this.#meta=event},rescuing:({host,blocks})=>this.#hosts.
noteRescue(blocks,host===null?void 0:this.#hosts.get(host)),notified:({task,host})=>this.#tasks.get(task)?.notify(this.#hosts.
get(host).number),start:({task,host})=>this.#tasks.get(task)?.startOn(this.#hosts.get(host).number),result:event=>this.#result(
event),counts:({host,counts})=>{this.#hosts.get(host).counts=counts},diff:event=>this.#diff(event),preview:event=>this.#preview(
event),warning:({text})=>this.#warnings.size<MAX_WARNINGS&&this.#warnings.add(warningLine(cleanMessage(text,this.#redactor),
this.#locate)),stats:({hosts,custom})=>{this.#statsAreFinal=!0;for(let[name,counts]of hosts)this.#hosts.get(name).counts=
counts;this.#customStats=custom},unmatched:event=>{this.#unmatched=event}};running(time){let hosts=this.#hosts.all();return[
...this.#tasks.values()].flatMap(task=>task.running(hosts,time-this.#began))}nameOf(task){return this.#tasks.get(task)?.
trail.ref.name??UNKNOWN_TASK.name}finish(purpose,ending){let hasStats=this.#statsAreFinal&&!ending.stoppedBy,duration2=ending.
time-this.#began,{began,neverBegan}=this.#plays,succeeded=hasStats&&ending.code===0,{hosts,failures,halts}=this.#hosts.finish(
{succeeded,complete:hasStats},neverBegan),positions=new Map(hosts.map(({name},position)=>[name,position])),tasks=[...this.#tasks.
values()],finished=tasks.map(task=>task.finish(hosts,duration2,hasStats)),result=emptyResult({origins:this.#origins,ansibleVersion:this.#version,
startedAt:new Date(this.#began*1e3).toISOString(),duration:roundSeconds(duration2),exitCode:ending.code,complete:hasStats||
ending.listOnly&&ending.code===0&&!ending.stoppedBy,matched:hosts.length>0,hosts:hosts.map(({name,state,counts})=>({name,
state,counts:countsFrom(counts)})),plays:this.#plays.finish(duration2,name=>positions.get(name)??0),skippedPlays:neverBegan.
filter(({open})=>open).map(({name})=>name),tasks:finished.flatMap(each=>each.tasks),failures:this.#failureTexts.sorted(failures),
changes:finished.flatMap(each=>each.changes),diffs:this.#diffTexts.finish(),plans:this.#plan&&!this.#hadFault?[this.#plan.
finish()]:[],inFlight:finished.flatMap(each=>each.inFlight),unmatched:(this.#unmatched?.words??[]).map(({path,...word})=>({
...word,...locateTask(path,this.#locate)})),customStats:this.#customStats,ansibleWarnings:[...this.#warnings],notes:[...[
...this.#problems].map(warning),...this.#failureTexts.notes()]}),seen={exact:this.#problems.size===0,unreachedStart:this.#unmatched?.
start??null};return{purpose,result:{...result,fault:ending.stoppedBy??explainEnding(result,seen,ending,this.#locate)},hostNumbers:new Map(
hosts.map(({name,number})=>[name,number])),tasks:tasks.map(({trail})=>trail),plays:[...began,...neverBegan],halts}}#define(event){
let task=new TrackedTask(event,locateTask(event.path,this.#locate),this.#plays.current);return this.#tasks.set(event.id,
task),task}#taskOrUnknown(id){return this.#tasks.get(id)??this.#define({...UNKNOWN_TASK,id})}#settleMeta({task,action},next){
["alive","diff","preview","warning","fault"].includes(next.event)||(this.#meta=void 0,!(next.event==="result"&&next.task===
task&&next.skipped)&&(action==="clear_host_errors"?this.#hosts.noteClearing():action.startsWith("end_")&&this.#hosts.noteEnding(
action)))}#result(event){let{failure,skippedItems}=event,host=this.#hosts.get(event.host),changed=event.changed??event.counts[CHANGED]>
(host.counts[CHANGED]??0);host.counts=event.counts;let task=this.#taskOrUnknown(event.task),mark=moreTelling(markOf(event,
changed),this.#unseen.get(host.name)??0);this.#unseen.delete(host.name),this.#plan?.dropDiffs(host.name);let round=task.
endOn(host.number,mark,event.time-this.#began,{changed,skippedItems});failure&&this.#hosts.fail(host,this.#failureTexts.
keep(task.trail.ref,failure),failure,task,round)}#diff(event){let ref=this.#tasks.get(event.task)?.trail.ref,whole=ref&&
this.#diffTexts.keep(ref,this.#hosts.get(event.host).name,event);whole!==void 0&&this.#plan?.noteDiff(event,whole)}#preview(event){
let{name}=this.#hosts.get(event.host),task=this.#taskOrUnknown(event.task);this.#plan?.add(task.trail,name,event),event.
kind==="unchecked"?this.#unseen.set(name,MARK.unchecked):(event.kind==="quiet"||event.kind==="idle")&&this.#unseen.set(name,
this.#unseen.get(name)??MARK.idle)}};function markOf({failure,skipped},changed){return failure?MARK[failure.outcome==="f\
atal"?failure.kind:failure.outcome]:skipped?MARK.skipped:changed?MARK.changed:MARK.ok}var KeyRelay=class{#type;#cancel;#pauseTasks=new Set;#pause="none";#early=[];#timer;constructor(type,cancel){this.#type=
type,this.#cancel=cancel}observe(event){event.event==="task"&&event.pause?this.#pauseTasks.add(event.id):event.event==="\
begin"?this.#enter(this.#pauseTasks.has(event.task)?"starting":"none"):event.event==="prompt"?this.#enter(event.kind==="\
pause"?"listening":"none"):event.event==="result"&&this.#enter("none")}press(keys){let insists=keys.includes(3)&&this.#early.
some(early=>early.includes(3));keys.includes(3)&&(this.#pause==="none"||insists)?this.#cancel():this.#pause==="starting"?
this.#early.push(keys):this.#send(keys)}#send(keys){this.#type(keys),keys.at(-1)===3&&(this.#pause="starting",this.#timer=
setTimeout(()=>this.#enter("listening"),250).unref())}#enter(state){if(clearTimeout(this.#timer),this.#pause=state,state!==
"starting")for(let keys of this.#early.splice(0))this.press(keys)}};var ENTER="\r",INTERRUPTS={continue:"C",abort:"A"},NO_SECRET=/^(?:.{0,3}|true|false|none|null)$/i,Responder=class{#options;#used=new Set;#warnings=new Set;#tasks=new Map;#current;constructor(options){
this.#options=options}respond(event){if(event.event==="task")this.#tasks.set(event.id,event);else if(event.event==="begi\
n")this.#current=this.#tasks.get(event.task);else if(event.event==="result"&&!event.skipped&&!event.failure)this.#noteSkippedGate(
event.task);else if(event.event==="prompt")return this.#prompt(event)}notes(){let unused=[...this.#options.answers.keys()].
filter(name=>!this.#used.has(name));return[...this.#warnings,...unused.map(name=>`answers has "${name}", but no prompt u\
sed it.`)].map(text=>({level:"warning",text}))}#prompt(event){let{attended,stop}=this.#options;if(event.kind==="pause")return event.
timed?this.#timedPause():this.#promptingPause(event.hidden);if(event.kind==="variable")return this.#variable(event);if(!attended){
let task=this.#current?displayName(this.#current):"a task";stop(fault("unanswered_prompt",`The debugger opened at "${task}\
", and answers cannot drive it: turn the debugger off for this run.`))}}#variable({name,hidden,hasDefault}){let answer=this.#take(
name,hidden);if(answer!==void 0)return answer+ENTER;if(this.#options.attended)return;if(hasDefault)return ENTER;let message=`\
vars_prompt asks for "${name}", which has no default: give it in answers or extra_vars.`;this.#options.stop(fault("unans\
wered_prompt",message))}#promptingPause(hidden){let answer=this.#take(this.#nameFor(this.#current),hidden);return answer===
void 0&&this.#options.attended?void 0:(answer??"")+ENTER}#timedPause(){let name=this.#nameFor(this.#current),answer=this.#take(
name,!1)?.toLowerCase();if(answer!==void 0){if(Object.hasOwn(INTERRUPTS,answer))return INTERRUPTS[answer];this.#warnings.
add(`The timed pause "${name}" takes only continue or abort as its answer, so it ran its full time.`)}}#noteSkippedGate(id){
let task=this.#tasks.get(id);task?.pause!=="prompting"||this.#options.attended||this.#nameFor(task)!==void 0||this.#warnings.
add(`Nobody answered the pause "${displayName(task)}", so that gate was skipped. Give its answer in answers.`)}#nameFor(task){
return task&&[displayName(task),task.name].find(name=>this.#options.answers.has(name))}#take(name,hidden){let answer=name===
void 0?void 0:this.#options.answers.get(name);if(!(name===void 0||answer===void 0))return this.#used.add(name),hidden&&!NO_SECRET.
test(answer.trim())&&this.#options.addSecret(answer.trim()),answer}};var UNATTENDED_SIZE={columns:120,rows:40},ERROR_TAIL_BYTES=64*1024,NEVER_ENDED={code:137,signal:"SIGKILL",drained:!1},now=()=>Date.
now()/1e3,PlaybookRunner=class{#context;#setUp;#invocation;#startOnTerminal;#responder;#locate;#runs=0;constructor(context,setUp,invocation,startOnTerminal){
this.#context=context,this.#setUp=setUp,this.#invocation=invocation,this.#startOnTerminal=startOnTerminal,this.#responder=
new Responder({answers:setUp.settings.answers,attended:setUp.attended,addSecret:secret=>context.addSecret(secret),stop:cause=>context.
stopper.stop(cause)}),this.#locate=context.locatorFrom(setUp.directory)}notes(){return this.#responder.notes()}async run({
purpose,limit,leaveOut,planSetting}){let{log,stopper,redactor}=this.#context,{settings}=this.#setUp;stopper.throwIfStopped();
let logStart=log.file.size,began=now(),recorder=new Recorder(began,redactor,this.#locate,planSetting),orders={...this.#invocation.
orders,playbooks:settings.playbooks,limit:settings.limit??[],leaveOut,sharded:settings.shard!==null},checking=purpose===
"plan"?["--check",...planSetting.withDiffs?["--diff"]:[]]:[],commentary=new Commentary(log,redactor,()=>recorder),exit=await this.#execute(
limit,[...checking,...settings.playbooks],orders,event=>{event.event==="hello"&&(recorder=new Recorder(began,redactor,this.#locate,
planSetting)),recorder.record(event),commentary.observe(event)}).finally(commentary.stop);log.flush();let logTail=()=>log.
file.tail(ERROR_TAIL_BYTES,logStart),run=recorder.finish(purpose,{...exit,logTail,advice:()=>missingInventoryAdvice(this.#setUp),
time:now(),stoppedBy:stopper.fault,listOnly:settings.listOnly});return this.#context.debug(()=>`The ${purpose} run ended\
: ${describeRun(run,exit)}.`),(exit.signal||!exit.drained||run.result.inFlight.length>0)&&await stopper.endProcesses(),run}async#execute(limit,rest,orders,record){
let{folder}=this.#setUp,{stopper,frontend,log}=this.#context,eventPipe=(0,import_node_path9.join)(folder.tools,`events-${++this.#runs}`),
outputPipe=(0,import_node_path9.join)(folder.tools,`output-${this.#runs}`);makeFifos([eventPipe,outputPipe]),(0,import_node_fs11.writeFileSync)(
`${eventPipe}.orders`,JSON.stringify(orders));let command=this.#invocation.command(limit,rest,{PLAYBOOK_ACTION_EVENTS:eventPipe});
log.say(`$ ${[(0,import_node_path9.basename)(command.file),...command.args].map(displayed).join(" ")}`);let child=this.#start(
command,outputPipe),{terminal}=child,cancel=()=>stopper.stop(fault("cancelled","The run was cancelled by Ctrl+C.")),relay=terminal&&
frontend.keyboard?new KeyRelay(terminal.type,cancel):void 0,events=readFifo(eventPipe,eventDecoder(event=>{if(stopper.noteActivity(),
stopper.fault&&isCausedByStop(event))return;if(event.event==="stalled")return stopper.stop(stallOf(event.error));record(
event),relay?.observe(event);let keys=this.#responder.respond(event);keys!==void 0&&terminal?.type(keys)})),detach=terminal&&
frontend.keyboard?.attach(keys=>relay?.press(keys),terminal.resize),tellPlugin=()=>this.#context.attempt("The plugin cou\
ld not be told to stop",()=>(0,import_node_fs11.writeFileSync)(`${eventPipe}.stop`,""));stopper.signal.addEventListener(
"abort",tellPlugin);try{return await stopper.watch(child.exit,terminal?.keeperPid)??NEVER_ENDED}catch(error){throw new FaultError(
"setup_error",`ansible-playbook could not be started (${messageOf(error)}). Check its installation.`)}finally{stopper.signal.
removeEventListener("abort",tellPlugin),detach?.(),await events.drain()}}#start(command,outputPipe){let[context,startOnTerminal]=[
this.#context,this.#startOnTerminal],size=context.frontend.keyboard?.size()??UNATTENDED_SIZE;return startOnTerminal?startOnTerminal(
command,size,context.output):startOnPipes(command,outputPipe,context.output)}};function describeRun({result},{code,signal,
drained}){let states=HOST_STATES.map(state=>`${hostsThatEnded(result,state).length} ${state}`).join(", "),stats=result.complete?
"final stats":"no final stats";return`exit code ${code}${signal?` (${signal})`:""}, ${drained?"":"not "}drained, ${stats}\
; hosts: ${states}`}function stallOf(error){let message=`Ansible's thread for task results died (${error}), so the run w\
as stopped instead of waiting for ever. The log has the traceback.`;return fault("ansible_error",message)}function isCausedByStop(event){
return event.event==="result"?event.failure!==void 0:["stats","held","prompt","upcoming"].includes(event.event)}function displayed(word){
return/^--extra-vars=[^@]/.test(word)?"--extra-vars=\u2026":/^[\w@%+=:,./-]+$/.test(word)?word:shellQuote(word)}var import_node_fs12=require("node:fs"),import_node_path10=require("node:path");var THROWAWAY=/(?:\/[\w./-]*\/|\.)play-[0-9a-f]{12}|ansible-(?:local|tmp)-[\w.-]+(?:\/tmp\w+)?/g;function planSettingFor({
run,directory},context){let{workspace,temp}=context.frontend,locate=context.locatorFrom(directory),digests=new Map,folders;
return{playbooks:run.playbooks.map(playbook=>statOf((0,import_node_path10.resolve)(directory,playbook))?locate(playbook):
playbook),inventory:targetOf(run,locate).inventory,withDiffs:void 0,portable(text){return folders??=namedFolders({"(work\
space)":workspace,"(temp)":temp,"(ansible home)":(0,import_node_path10.join)(process.env.HOME??"/",".ansible")}),folders.
reduce((rest,[path,name])=>rest.replace(path,name),text.replace(THROWAWAY,"(throwaway)"))},digestOfPath(path){let digest=digests.
get(path)??digestOfPath(path,context.redactor);return digests.set(path,digest),digest}}}function namedFolders(folders){return Object.
entries(folders).flatMap(([name,path])=>[(0,import_node_path10.resolve)(path),realPathOf(path)].map(each=>[each,name])).
filter(([path])=>path!=="/"&&path!=="/tmp").sort(([a],[b])=>b.length-a.length).map(([path,name])=>[new RegExp(`${path.replace(
/[^\w/]/g,"\\$&")}(?![\\w.-])`,"g"),name])}function openIfAllowed(file){try{return(0,import_node_fs12.openSync)(file,"r")}catch{
return}}function digestOfPath(path,redactor){let hash=createHash("sha256"),names=statOf(path)?.isDirectory()?(0,import_node_fs12.readdirSync)(
path,{recursive:!0,encoding:"utf8"}):[""],chunk=Buffer.allocUnsafe(2**16);for(let name of names.filter(each=>!/(?:^|\/)(?:\.git|__pycache__)(?:\/|$)/.
test(each)).sort()){let file=(0,import_node_path10.join)(path,name),fd=statOf(file)?.isFile()?openIfAllowed(file):void 0;
if(hash.update(`\0${name}\0`),fd===void 0)continue;let redacting=redactor.stream();for(let length=(0,import_node_fs12.readSync)(
fd,chunk);length>0;length=(0,import_node_fs12.readSync)(fd,chunk))hash.update(redacting.push(chunk.subarray(0,length)));
hash.update(redacting.flush()),(0,import_node_fs12.closeSync)(fd)}return hash.digest("hex")}var RunOrder=class{#settings;#context;#step;#runner;#limit;#planSetting;constructor(settings,context,step,runner,limit){
this.#settings=settings,this.#context=context,this.#step=step,this.#runner=runner,this.#limit=limit,this.#planSetting=planSettingFor(
settings,context)}async runAll(){let{approvedPlan,idempotence}=this.#settings.run,unseen=approvedPlan?await this.#checkPlan():
[];unseen!=="refused"&&(await this.#runWithRetries("attempt",unseen),idempotence&&await this.#runAgain())}async#checkPlan(){
let{log}=this.#context,{loadApprovedPlan}=await Promise.resolve().then(()=>__toESM(require("./approved-plan.js"),1)),approved=await loadApprovedPlan(
this.#settings,this.#planSetting,this.#context);this.#planSetting={...this.#planSetting,withDiffs:approved.withDiffs},log.
say("Planning again, to compare with the approved plan.");let fresh=await this.#runWithRetries("plan",[]),{judge}=await loadReporting(),
{gates}=this.#settings.report,failOn=gates.failOn.filter(gate=>gate==="unmatched");if(judge(fresh,{...gates,failOn}).status!==
"success")return"refused";let[plan]=fresh.plans;if(!plan)throw new FaultError("setup_error","The fresh plan could not be\
 recorded, so nothing was applied.");let{notes,...check}=approved.check(plan,this.#step.galaxy??[]);return this.#step.check=
check,this.#step.notes.push(...notes),this.#context.debug(()=>`${check.outside.length} of the fresh plan's ${plural(plan.
entries.length,"item")} are not approved.`),check.outside.length>0?"refused":(log.say("The fresh plan is within the appr\
oved one. Applying."),allBut(fresh,hostsThatEnded(fresh,"ok")))}async#runWithRetries(purpose,leaveOut){let{retries,retryOn,
retryDelay}=this.#settings.run,{log,stopper}=this.#context,soFar=await this.#run(purpose,leaveOut),{hostsToRetry}=await loadReporting();
for(let number=1;number<=retries;number++){let hosts=hostsToRetry(soFar,retryOn);if(this.#context.debug(()=>`With retry_\
on ${retryOn.join(" and ")}, a retry could help ${listOf(hosts)||"no host"}.`),hosts.length===0)break;log.say(`Retry ${number}\
 of ${retries} in ${formatSeconds(retryDelay)}, for ${listOf(hosts)}.`),await stopper.sleep(retryDelay),soFar=await this.#run(
purpose,[...leaveOut,...allBut(soFar,hosts)])}return soFar}async#runAgain(){let{combine,judge}=await loadReporting(),result=combine(
this.#step),passed=hostsThatEnded(result,"ok");passed.length===0||judge(result,this.#settings.report.gates).status!=="su\
ccess"||(this.#context.log.say("Running again, to check that nothing changes."),await this.#run("idempotence",allBut(result,
passed)))}async#run(purpose,leaveOut){let run=await this.#runner.run({purpose,limit:this.#limit,leaveOut,planSetting:this.#planSetting});
this.#step.runs.push(run);let{attemptsOf}=await loadReporting();return attemptsOf(this.#step,purpose)??run.result}};function allBut({
hosts},wanted){let names=new Set(wanted);return hosts.map(({name})=>name).filter(name=>!names.has(name))}var import_node_fs13=require("node:fs"),import_node_path11=require("node:path");var SEARCH_PATHS={ANSIBLE_CALLBACK_PLUGINS:{name:"DEFAULT_CALLBACK_PLUGIN_PATH",keys:["callback_plugins"],below:"plugins\
/callback"},ANSIBLE_STRATEGY_PLUGINS:{name:"DEFAULT_STRATEGY_PLUGIN_PATH",keys:["strategy_plugins"],below:"plugins/strat\
egy"},ANSIBLE_ROLES_PATH:{name:"DEFAULT_ROLES_PATH",keys:["roles_path"],below:"roles"},ANSIBLE_COLLECTIONS_PATH:{name:"C\
OLLECTIONS_PATHS",keys:["collections_path","collections_paths"],below:"collections"}};async function userSearchPath({env,
config,run},variable){let own=env[variable]||env[`${variable}S`];if(own)return own;let{name,keys,below}=SEARCH_PATHS[variable];
if([...keys,"home"].every(key=>config.get(key)===void 0))return[env.ANSIBLE_HOME??"~/.ansible","/usr/share/ansible",...below===
"roles"?["/etc/ansible"]:[]].map(folder=>`${folder}/${below}`).join(":");let program=requireProgram("ansible-config",env,
INSTALL_ANSIBLE),plain={ANSIBLE_PAGER:"cat",PAGER:"cat",ANSIBLE_FORCE_COLOR:"False",ANSIBLE_VERBOSITY:"0"},{stdout,stderr}=await run(
program,["dump","--type","base","--format","json"],{env:plain});try{let path=JSON.parse(stdout.slice(stdout.search(/^\[\s*[{\n]/m))).
find(setting=>setting.name===name);if(path)return path.value.join(":")}catch{}throw new FaultError("setup_error","ansibl\
e-config could not read the configuration. Check ansible.cfg.",stderr.trim())}var PLUGIN="playbook_action.py";async function callbackPlugin(setUp){let folder=(0,import_node_path11.dirname)(setUp.folder.
writeTool("callback/__pycache__",""));return(0,import_node_fs13.symlinkSync)((0,import_node_path11.join)(setUp.assets,"c\
allback",PLUGIN),(0,import_node_path11.join)(folder,PLUGIN)),{env:{ANSIBLE_CALLBACK_PLUGINS:`${await userSearchPath(setUp,
"ANSIBLE_CALLBACK_PLUGINS")}:${folder}`}}}var import_node_fs14=require("node:fs"),import_node_os3=require("node:os"),import_node_path12=require("node:path");var SETTING=/^([ \t]*([\w.-]+)[ \t]*[=:][ \t]*)(.*?)([ \t]+;.*)?$/gm,UserConfig=class{#env;#values=new Map;constructor(env,directory,configuration2){
this.#env=env;for(let[,,key="",value=""]of(configuration2||activeConfigText(env,directory)).matchAll(SETTING))this.#values.
set(key.toLowerCase(),value)}get(key,...variables){return variables.map(name=>this.#env[name]).find(value=>value!==void 0)??
this.#values.get(key)}};function activeConfigText(env,directory){let named=env.ANSIBLE_CONFIG?resolvePath(directory,env.
ANSIBLE_CONFIG):void 0,isShared=((statOf(directory)?.mode??0)&2)!==0,candidates=[...named?[named,(0,import_node_path12.join)(
named,"ansible.cfg")]:[],...isShared?[]:[(0,import_node_path12.join)(directory,"ansible.cfg")],(0,import_node_path12.join)(
env.HOME??(0,import_node_os3.homedir)(),".ansible.cfg"),"/etc/ansible/ansible.cfg"];for(let path of candidates.filter(candidate=>statOf(
candidate)?.isFile()))try{return(0,import_node_fs14.readFileSync)(path,"utf8").replaceAll("\r","")}catch{}return""}function isTrue(setting){
return/^["']?(?:true|yes|on|1|y|t)["']?$/i.test(setting??"")}var WITHHELD=/^(?:INPUT_|STATE_|ANSIBLE_PLAYBOOK_ACTION_|PLAYBOOK_ACTION_|ACTIONS_RUNTIME_TOKEN$)/;function inheritedEnvironment(env){
let kept=Object.keys(env).filter(name=>!WITHHELD.test(name));return Object.fromEntries(kept.map(name=>[name,env[name]??""]))}
function defaults({config,colour,attended}){let env={PYTHONUNBUFFERED:"1"};if(colour&&!isTrue(config.get("nocolor","ANSI\
BLE_NOCOLOR"))&&!config.get("","NO_COLOR")?env.ANSIBLE_FORCE_COLOR=config.get("force_color","ANSIBLE_FORCE_COLOR")??"Tru\
e":Object.assign(env,{ANSIBLE_FORCE_COLOR:"False",ANSIBLE_NOCOLOR:"True"}),config.get("any_unparsed_is_failed","ANSIBLE_\
INVENTORY_ANY_UNPARSED_IS_FAILED")===void 0&&(env.ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED="True"),attended)return{env};
let asking={ask_pass:"ANSIBLE_ASK_PASS",ask_vault_pass:"ANSIBLE_ASK_VAULT_PASS",become_ask_pass:"ANSIBLE_BECOME_ASK_PASS"};
for(let[key,variable]of Object.entries(asking))isTrue(config.get(key,variable))&&(env[variable]="False");return{env:{...env,
GIT_TERMINAL_PROMPT:"0"}}}var import_node_os4=require("node:os"),MEMORY_PER_FORK=128*1024*1024,FORKS_PER_CORE=16,MAX_FORKS=100,DEFAULT_FORKS=5;function forksFor(cores,memory){
return Math.max(DEFAULT_FORKS,Math.min(cores*FORKS_PER_CORE,Math.floor(memory/MEMORY_PER_FORK),MAX_FORKS))}function fast({
settings,config,say}){if(!settings.fast)return{};let env={},memory=Math.min((0,import_node_os4.totalmem)(),process.constrainedMemory()||
1/0),tunings=[{key:"pipelining",variables:["ANSIBLE_PIPELINING","ANSIBLE_SSH_PIPELINING"],value:"True"},{key:"forks",variables:[
"ANSIBLE_FORKS"],value:String(forksFor((0,import_node_os4.availableParallelism)(),memory))},{key:"ssh_args",variables:["\
ANSIBLE_SSH_ARGS"],value:"-C -o ControlMaster=auto -o ControlPersist=30m"},{key:"internal_poll_interval",variables:["PLA\
YBOOK_ACTION_POLL_INTERVAL"],value:"0.01"}],hasForksOption=settings.options.some(({name})=>name==="--forks"),isOwn=({key,
variables})=>config.get(key,...variables)!==void 0||key==="forks"&&hasForksOption;for(let tuning of tunings)isOwn(tuning)||
(env[tuning.variables[0]]=tuning.value),say(`fast: ${tuning.key} ${isOwn(tuning)?"is left as you set it":`= ${tuning.value}`}`);
return{env}}var import_node_fs15=require("node:fs"),import_node_path13=require("node:path");function configuration(setUp){let content=setUp.
settings.configuration;if(!content)return{};let{path,...addition}=standIn(setUp,{name:"ansible.cfg",content:`${content}
`});return{...addition,env:{ANSIBLE_CONFIG:path}}}function inlineInventory(setUp){let document=setUp.settings.inventory.
find(source=>typeof source!="string");if(!document)return{};let{path,...addition}=standIn(setUp,document);return{...addition,
args:[`--inventory=${path}`]}}function standIn({folder,directory},document){let real=folder.writeBeside(directory,document),
link=(0,import_node_path13.join)(directory,`.${(0,import_node_path13.basename)(folder.files)}.${document.name}`),place=()=>{
(0,import_node_fs15.lstatSync)(link,{throwIfNoEntry:!1})||(0,import_node_fs15.symlinkSync)(real,link)};try{folder.noteLink(
link),place()}catch{return{path:real,orders:{standIns:[{link:null,real,directory}]}}}return{path:link,orders:{standIns:[
{link,real,directory}]},launch(command){return place(),command}}}var import_node_child_process5=require("node:child_process"),import_node_path14=require("node:path");function precompile({env,folder,assets}){let bytecode=(0,import_node_path14.join)(folder.files,"bytecode"),compiler,start=setImmediate(
()=>{try{let{python:python2}=shebangOf(which("ansible-playbook",env.PATH)??"")??{};if(!python2)return;let args=["-I","-S",
"-B",(0,import_node_path14.join)(assets,"callback/precompile.py"),bytecode];compiler=(0,import_node_child_process5.spawn)(
python2,args,{env,stdio:"ignore"}).on("error",()=>{})}catch{}});return{env:{PLAYBOOK_ACTION_BYTECODE:bytecode},cleanUp(){
clearImmediate(start),compiler?.kill("SIGKILL")}}}var import_node_path15=require("node:path");async function sudo({settings,env,directory,folder,assets,run}){if(!settings.sudo)return{};let file=requireProgram("sudo",
env,"Install it, or remove sudo: true if the job already runs as root."),ways=[({env:{PATH,PYTHONPATH}})=>["-n","-E","en\
v",`PATH=${PATH}`,...PYTHONPATH?[`PYTHONPATH=${PYTHONPATH}`]:[]],command=>{let variables=folder.write({name:"environment\
.json",content:JSON.stringify(command.env)});return["-n",process.execPath,(0,import_node_path15.join)(assets,"with-envir\
onment.js"),variables]}],complaint="";for(let way of ways){let launch=command=>({...command,file,args:[...way(command),command.
file,...command.args]}),probe=launch({file:"/bin/sh",args:["-c",`echo "$${TAG_VARIABLE}"`],cwd:directory,env}),{stdout,stderr}=await run(
probe.file,probe.args);if(stdout.trim()===env[TAG_VARIABLE])return{launch};complaint=stderr.trim()}let message="sudo: tr\
ue needs a user who may run any command through sudo without a password. For root on the hosts, use become instead.";throw new FaultError(
"setup_error",message,complaint)}var import_node_fs17=require("node:fs"),import_node_path16=require("node:path");var import_node_fs16=require("node:fs");function followVault(path,redactor){let fd=(0,import_node_fs16.openSync)(path,"r"),buffer=Buffer.allocUnsafe(64*1024),unfinished="",
isReading=!1,read=()=>{if(!isReading){isReading=!0;for(let length=(0,import_node_fs16.readSync)(fd,buffer);length>0;length=
(0,import_node_fs16.readSync)(fd,buffer)){let lines=buffer.toString("latin1",0,length).split(`
`);lines[0]=unfinished+lines[0],unfinished=lines.pop()??"";for(let line of lines)learn(parse2(line),redactor)}isReading=
!1}};return redactor.refresh=read,()=>{read(),redactor.refresh=()=>{},(0,import_node_fs16.closeSync)(fd)}}function parse2(line){
try{return line?JSON.parse(line):{}}catch{return{}}}function learn({values=[],file="",hosts=[],diff,tooLarge},redactor){
tooLarge&&(redactor.hasMissedSecrets=!0);for(let name of hosts)redactor.addHostName(name);for(let secret of[...values.flatMap(
secretsInValue),...secretsInFile(file)])redactor.addVaultValue(secret);if(diff)for(let{before,value,after}of oldSecretsIn(
plainText(diff).split(`
`),line=>redactor.text(line)))redactor.addVaultValue(value.trim())||redactor.addVaultValue(`${before}${value}${after}`.trim())}var HOOK="sitecustomize.py";function vaultWatch(setUp){let{settings,folder,assets,redactor}=setUp;if(!settings.redactVault)
return{};let feed=folder.write({name:"vault/feed",content:""}),cleanUp=followVault(feed,redactor);if(!mayHavePassword(setUp))
return{cleanUp,orders:{vaultFeed:feed}};let hooks=(0,import_node_path16.dirname)(folder.writeTool("hook/__pycache__",""));
return(0,import_node_fs17.symlinkSync)((0,import_node_path16.join)(assets,"callback",HOOK),(0,import_node_path16.join)(hooks,
HOOK)),{cleanUp,orders:{vaultFeed:feed},launch:command=>hooked(command,hooks,feed)}}function mayHavePassword({settings:{
access,options},config}){return access.vaultPassword!==""||access.vaultIds.length>0||options.some(({name})=>name.includes(
"vault"))||!!config.get("vault_password_file","ANSIBLE_VAULT_PASSWORD_FILE")||!!config.get("vault_identity_list","ANSIBL\
E_VAULT_IDENTITY_LIST")||isTrue(config.get("ask_vault_pass","ANSIBLE_ASK_VAULT_PASS"))}function hooked(command,hooks,feed){
let env={...command.env,PLAYBOOK_ACTION_VAULT:feed},{python:python2,flags=""}=shebangOf(command.file)??{};return python2&&
/[EI]/.test(flags)?{...command,env,file:python2,args:[flags,(0,import_node_path16.join)(hooks,HOOK),command.file,...command.
args]}:{...command,env:{...env,PYTHONPATH:[hooks,command.env.PYTHONPATH].filter(Boolean).join(import_node_path16.delimiter)}}}var python=async setUp=>{let{ansibleVersion,pythonPackages,mitogen:mitogen2}=setUp.settings;if(!ansibleVersion&&!pythonPackages&&
!mitogen2)return{};let{pythonEnvironment}=await Promise.resolve().then(()=>__toESM(require("./environment.js"),1));return setUp.
folded("Install Ansible and Python packages",()=>pythonEnvironment(setUp))},mitogen=async setUp=>setUp.settings.mitogen?
(await Promise.resolve().then(()=>__toESM(require("./mitogen.js"),1))).mitogenStrategy(setUp):{},galaxy=async setUp=>{let{
requirements}=setUp.settings;if(!requirements)return{};let{installRequirements}=await Promise.resolve().then(()=>__toESM(require("./galaxy.js"),1));
return setUp.folded("Install the requirements",()=>installRequirements(setUp,requirements))};var NO_INPUT=(()=>{}),runHelper=async({file,args,cwd,env},{onOutput}={})=>{let{exec}=await Promise.resolve().then(()=>__toESM(require("./vendor/actions-exec.js"),1)),
stdout=[],stderr=[];return{code:await exec(`"${file.replaceAll('"','\\"')}"`,args,{cwd,env,input:NO_INPUT,silent:!0,ignoreReturnCode:!0,
delay:500,listeners:{stdout:onOutput??(chunk=>stdout.push(chunk)),stderr:onOutput??(chunk=>stderr.push(chunk))}})??1,stdout:Buffer.
concat(stdout).toString(),stderr:Buffer.concat(stderr).toString()}};var import_node_child_process7=require("node:child_process"),import_node_fs19=require("node:fs"),import_node_path19=require("node:path");var import_node_fs18=require("node:fs"),import_node_path17=require("node:path");var CHECKING_IS_ON=/^[^#\n]*ansible_(?:ssh_)?host_key_checking["']?\s*[:=]\s*["']?(?:true|yes|on|1)\b/im,MAX_DEPTH=3,MAX_FILE_BYTES2=16*
1024*1024;async function pinningOptions({folder,settings,run},ssh2){let file=folder.writeTool("known_hosts",settings.access.
knownHosts),noCommand="KnownHostsCommand=none",probe=await run(ssh2,["-F","/dev/null","-G","-o",noCommand,"host"]);return[
"StrictHostKeyChecking=yes",`UserKnownHostsFile=${file}`,"GlobalKnownHostsFile=/dev/null","NoHostAuthenticationForLocalh\
ost=no","VerifyHostKeyDNS=no","UpdateHostKeys=no",...probe.code===0?[noCommand]:[]]}function insistsOnHostKeys({settings,
directory,config}){if(isTrue(config.get("host_key_checking","ANSIBLE_SSH_HOST_KEY_CHECKING","ANSIBLE_HOST_KEY_CHECKING")))
return!0;let sources=[...settings.inventory,...settings.extraVars],inline=sources.flatMap(source=>typeof source=="string"?
[]:"word"in source?source.word:source.content),words=settings.options.flatMap(option=>option.words),named=[...words,...config.
get("inventory","ANSIBLE_INVENTORY")?.split(",")??[]],paths=[...sources.filter(source=>typeof source=="string"),...settings.
playbooks,...named].map(path=>(0,import_node_path17.resolve)(directory,path.replace(/^(?:--[\w-]+=)?@?/,"").trim()||"/de\
v/null")).filter(path=>statOf(path)),variableFolders=[directory,...paths.map(import_node_path17.dirname)].flatMap(folder=>[
(0,import_node_path17.join)(folder,"group_vars"),(0,import_node_path17.join)(folder,"host_vars")]);return[...inline,...words].
some(text=>CHECKING_IS_ON.test(text))||[...new Set([...paths,...variableFolders])].some(path=>mentionsChecking(path,MAX_DEPTH))}
function mentionsChecking(path,depth){try{let stat=statOf(path);if(stat?.isFile()&&stat.size<=MAX_FILE_BYTES2){let content=(0,import_node_fs18.readFileSync)(
path);return content.includes("host_key_checking")&&CHECKING_IS_ON.test(content.toString())}return depth>0&&!!stat?.isDirectory()&&
(0,import_node_fs18.readdirSync)(path).some(name=>mentionsChecking((0,import_node_path17.join)(path,name),depth-1))}catch{
return!1}}var import_node_child_process6=require("node:child_process"),import_node_path18=require("node:path");async function loadKeys(setUp){let{settings,folder,env,run}=setUp,files=settings.access.keys.map((key,index)=>folder.writeTool(
`key-${index}`,key));if(files.length===0)return{files,agent:""};for(let[index,file]of files.entries())await prepare(setUp,
index,file);let args=hasOwnKeyFile(setUp)?[]:[`--private-key=${files[0]}`];if(statOf(env.SSH_AUTH_SOCK??"")?.isSocket())
return{files,args,agent:""};let sshAdd=requireProgram("ssh-add",env,INSTALL_OPENSSH),{socket,stop}=await startAgent(setUp);
try{let{code,stderr}=await run(sshAdd,files,{env:{SSH_AUTH_SOCK:socket}});if(code!==0)throw new FaultError("setup_error",
"ssh-add did not take the keys.",stderr.trim());return{files,args,agent:socket,env:{SSH_AUTH_SOCK:socket},cleanUp:stop}}catch(error){
throw stop(),error}}function hasOwnKeyFile({config,directory}){let own=config.get("private_key_file","ANSIBLE_PRIVATE_KE\
Y_FILE");return!!own&&statOf(resolvePath(directory,own))!==void 0}async function prepare(setUp,index,file){let{settings,
folder,env,run}=setUp,keygen=requireProgram("ssh-keygen",env,INSTALL_OPENSSH);if(await unlock(setUp,index,keygen,file),settings.
access.certificates.length===0)return;let blobOf=line=>Buffer.from(line.split(/ +/)[1]??"","base64"),publicKey=blobOf((await run(
keygen,["-y","-f",file])).stdout),fields=publicKey.subarray(4+publicKey.readUInt32BE()),certificate=settings.access.certificates.
find(line=>blobOf(line).includes(fields));certificate&&folder.writeTool(`key-${index}-cert.pub`,`${certificate}
`)}function startAgent(setUp){let agent=requireProgram("ssh-agent",setUp.env,INSTALL_OPENSSH),socket=(0,import_node_path18.join)(
setUp.folder.tools,"agent"),shell=(0,import_node_child_process6.spawn)("/bin/sh",["-c",'"$0" -D -a "$1" </dev/null & exe\
c >/dev/null; read -r _; kill $!; wait',agent,socket],{env:setUp.env,stdio:["pipe","pipe","ignore"],detached:!0}),stop=()=>{
shell.stdin.destroy()};return new Promise((resolve9,reject)=>{let failed=()=>reject(new FaultError("setup_error","ssh-ag\
ent did not start."));shell.on("error",failed),shell.stdout.on("data",()=>resolve9({socket,stop})).on("end",failed)}).catch(
error=>{throw stop(),error})}async function unlock(setUp,index,keygen,file){let{keys,keyPassphrase}=setUp.settings.access,
asked=setUp.folder.writeTool("passphrase-asked",""),{code}=await setUp.run(keygen,["-p","-N","","-f",file],{env:askpass(
setUp,asked)});if(code===0)return;let which2=keys.length>1?`key ${index+1} of ${keys.length}`:"the key",refuse=message=>new FaultError(
"invalid_input",message);throw statOf(asked)?.size?refuse(keyPassphrase?`key_passphrase: it does not unlock ${which2}.`:
`key: ${which2} has a passphrase. Set key_passphrase.`):refuse(`key: ${which2} is damaged or cut short. Copy it again, w\
hole.`)}function askpass({folder,settings},asked){let passphrase=shellQuote(folder.write({name:"key-passphrase",content:settings.
access.keyPassphrase}));return{SSH_ASKPASS:folder.writeScript("print-passphrase",`[ ! -s ${asked} ] && echo yes >${asked}\
 && exec cat ${passphrase}`),SSH_ASKPASS_REQUIRE:"force",DISPLAY:"none"}}var wrapper_default=`# Stands first on PATH as \`ssh\`. ssh keeps the first value it is given for an option, so what is pu\
t in front here
# outranks the inventory's arguments and leaves the rest of them alone.
#
# The action writes these above this line:
#   real        the real ssh
#   sockets     this step's folder for shared connections
#   pinning     options under which only the pinned host keys are trusted
#   accepted    the file for newly accepted host keys, or nothing if none may be accepted
#   agent       the step's own agent, if it has one
#   identities  options that offer the step's keys where ssh would not find them in that agent
#   mitogen     set if the run uses Mitogen
#   first_key   the file that is ansible_private_key_file
#
# With --print-command first, it prints what it would run, and the plugin then starts that itself.
# shellcheck shell=bash disable=SC2154,SC2086

# Ansible 2.14 runs this on every start, and only looks for a complaint about the option.
[ "$*" != "-o ControlPersist" ] || exit 255

prints=
if [ "$1" = --print-command ]; then
  prints=yes
  shift
fi

real=\${PLAYBOOK_ACTION_SSH:-$real}
# Takes the place of an option that is dropped.
idle=SendEnv=-PLAYBOOK_ACTION
memo=
for argument; do
  shift
  case $argument in
    # Asking ssh for its settings doubles its start-up, so the answer is kept beside the host's socket.
    ControlPath=*%*) ;;
    ControlPath=\\""$sockets"/*\\") memo=\${argument#*\\"} memo=\${memo%\\"}.memo ;;
    # The key is offered anyway. Named, it would keep ssh from its default keys.
    IdentityFile=\\""$first_key"\\") argument=$idle ;;
    # Mitogen says this itself wherever Ansible would say nothing. A second one is the user's.
    "StrictHostKeyChecking yes") if [ -n "$mitogen" ] && [ -n "$accepted" ]; then argument=$idle mitogen=; fi ;;
  esac
  set -- "$@" "$argument"
done

if ! { [ -s "$memo" ] && read -r asks socket ignores_agent known_files <"$memo"; }; then
  asks=no socket=kept ignores_agent=no known_files=
  while read -r name value; do
    case "$name $value" in
      "stricthostkeychecking ask") asks=yes ;;
      # A socket's path has 104 bytes on macOS, and ssh adds 17 to it while it sets one up.
      "controlpath $sockets/"*) [ "\${#value}" -le 86 ] || socket=%C ;;
      # A connection that another step opened was not checked against this step's keys.
      "controlpath "*) socket=%C ;;
      "identitiesonly yes" | "identityagent "*) ignores_agent=yes ;;
      "userknownhostsfile "*) known_files=$value ;;
    esac
  done <<SETTINGS
$("$real" -G "$@" 2>/dev/null </dev/null)
SETTINGS
  # With no files named, ssh did not take the arguments, and there is no answer to keep.
  [ -n "$known_files" ] || [ -z "$prints" ] || exit 1
  [ -z "$memo" ] || echo "$asks $socket $ignores_agent $known_files" >"$memo"
fi

if [ -n "$accepted" ] && [ "$asks" = yes ]; then
  set -- -o StrictHostKeyChecking=accept-new -o "UserKnownHostsFile=$accepted $known_files" "$@"
fi
[ "$socket" = kept ] || set -- -o "ControlPath=$sockets/$socket" "$@"
# Since 2.19 Ansible can start an agent of its own.
if [ "$ignores_agent" = yes ] || [ -z "$agent" ] || [ "$SSH_AUTH_SOCK" != "$agent" ]; then
  set -- $identities "$@"
fi

if [ -n "$prints" ]; then
  # The empty word ends whatever a BASH_ENV file has printed.
  printf '%s\\0' "" "$real" $pinning "$@"
  exit
fi
# ProxyJump starts the program that ssh was called as, so a bastion goes through this script too.
exec -a "$0" "$real" $pinning "$@"
`;var ACCEPTED_NOTICE="New SSH host keys were accepted for this run without being checked. Set known_hosts to trust only t\
he keys you expect.",ACCEPTING_IN_OTHER_CLIENTS={ANSIBLE_PARAMIKO_HOST_KEY_AUTO_ADD:"True",ANSIBLE_PARAMIKO_RECORD_HOST_KEYS:"\
False",ANSIBLE_LIBSSH_HOST_KEY_AUTO_ADD:"True"},CHECKING={ANSIBLE_HOST_KEY_CHECKING:"True",ANSIBLE_SSH_HOST_KEY_CHECKING:"\
True"};async function ssh(setUp){let{env,folder,settings}=setUp,{keys,knownHosts}=settings.access;if(!folder.canRun&&(knownHosts||
keys.length>0))throw new FaultError("setup_error",`key and known_hosts cannot be put in place, because ${NOEXEC}`);let real=keys.
length>0?requireProgram("ssh",env,INSTALL_OPENSSH):which("ssh",env.PATH),mayAccept=knownHosts===""&&!insistsOnHostKeys(setUp),
checking=knownHosts?CHECKING:{},orders={env:mayAccept?ACCEPTING_IN_OTHER_CLIENTS:{},pinsHostKeys:knownHosts!==""};if(!real||
!folder.canRun)return{env:checking,orders};let sockets=(0,import_node_path19.join)(folder.tools,"s");(0,import_node_fs19.mkdirSync)(
sockets,{mode:448});let accepted=mayAccept?folder.writeTool("accepted_hosts",""):"",pinning=knownHosts?await pinningOptions(
setUp,real):[],{files,agent,...loaded}=await loadKeys(setUp),options=list2=>list2.map(option=>`-o ${option}`).join(" "),
wrapped=writeWrappers(setUp,{real,sockets,accepted,agent,pinning:options(pinning),mitogen:settings.mitogen?"yes":"",first_key:files[0]??
"",identities:options(files.map(file=>`IdentityFile=${file}`))});return{args:loaded.args,env:{...checking,...loaded.env,
...wrapped,ANSIBLE_SSH_CONTROL_PATH_DIR:sockets},orders:{...orders,sshWrapper:(0,import_node_path19.join)(folder.tools,"\
bin/ssh")},notes:()=>statOf(accepted)?.size?[{level:"notice",text:ACCEPTED_NOTICE}]:[],cleanUp(){loaded.cleanUp?.(),closeConnections(
real,sockets,settings.sudo)}}}function writeWrappers({env,folder,onTerminal,attended},variables){let header=Object.entries(
variables).map(([name,value])=>`${name}=${shellQuote(value)}`),ssh2=folder.writeScript("bin/ssh",[...header,wrapper_default].
join(`
`),which("bash","/bin:/usr/bin")),wrap=(name,body)=>{let real=which(name,env.PATH);real&&folder.writeScript(`bin/${name}`,
body(shellQuote(real)))};for(let name of["scp","sftp"])wrap(name,real=>`exec ${real} -S ${ssh2} "$@"`);let PATH=`${(0,import_node_path19.join)(
folder.tools,"bin")}${import_node_path19.delimiter}${env.PATH}`;return!onTerminal||attended||env.SSH_ASKPASS?{PATH}:(wrap(
"sshpass",real=>`unset SSH_ASKPASS SSH_ASKPASS_REQUIRE
exec ${real} "$@"`),{PATH,SSH_ASKPASS:folder.writeScript("no-answer","exit 1"),SSH_ASKPASS_REQUIRE:"force"})}function closeConnections(ssh2,sockets,asRoot){
if(!statOf(sockets)||(0,import_node_fs19.readdirSync)(sockets).length===0)return;let script='for s in "$1"/*; do if [ -S\
 "$s" ]; then "$0" -F /dev/null -S "$s" -O exit host & fi; done; wait',[file="",...args]=[...asRoot?["sudo","-n"]:[],"/b\
in/sh","-c",script,ssh2,sockets];(0,import_node_child_process7.spawnSync)(file,args,{stdio:"ignore",timeout:1500,killSignal:"\
SIGKILL"})}var PARTS={python,requireAnsible,configuration,defaults,fast,callbackPlugin,precompile,mitogen,ssh,galaxy,playbookArguments,
inlineInventory,vaultWatch,sudo},SHOWN_TAIL_BYTES=256*1024;async function setUpAll({run:settings,directory},context,{folder,
onTerminal},additions){let{frontend,stopper,log}=context,inherited={...inheritedEnvironment(process.env),[TAG_VARIABLE]:stopper.
tag},config=new UserConfig(inherited,directory,settings.configuration),withEnvironment=env=>({settings,directory,folder,
redactor:context.redactor,env,config,assets:frontend.assets,colour:log.colour,onTerminal,attended:onTerminal&&frontend.keyboard!==
void 0,workspace:frontend.workspace,temp:frontend.temp,say:line=>log.say(line),folded:(title,work)=>log.folded(title,work),
debug:line=>context.debug(line),addSecret:secret=>context.addSecret(secret),sleep:seconds=>stopper.sleep(seconds).then(()=>stopper.
throwIfStopped()),run:(file,args,options={})=>runWatched({file,args,cwd:directory,env:{...env,...options.env}},options.shown??
!1,context)}),setUp=withEnvironment(inherited);for(let[name,part]of Object.entries(PARTS)){let addition=await part(setUp);
additions.push(addition),context.debug(()=>`Set-up, ${name}: ${describe(addition)}.`),setUp=withEnvironment({...setUp.env,
...addition.env})}return setUp}function describe({env={},args=[],launch}){let flags=args.flatMap(word=>/^--[a-z-]+/.exec(
word)??[]),added=[...Object.keys(env),...flags,...launch?["a step before each run"]:[]];return added.length>0?`adds ${added.
join(", ")}`:"adds nothing"}async function runWatched(command,shown2,{stopper,log,output}){stopper.throwIfStopped();let logStart=log.
file.size,outcome=await stopper.watch(runHelper(command,shown2?{onOutput:chunk=>{output(chunk)}}:{}));return stopper.throwIfStopped(),
outcome?shown2?(log.flush(),{...outcome,stdout:log.file.tail(SHOWN_TAIL_BYTES,logStart)}):outcome:{code:1,stdout:"",stderr:""}}function shareOut(hosts,index,total){let sorted=[...new Set(hosts)].sort();return{own:sorted.filter((_,position)=>position%
total===index-1),others:sorted.filter((_,position)=>position%total!==index-1),fleet:createHash("sha256").update(JSON.stringify(
sorted)).digest("hex")}}function firstShardLimit(userLimit,others){let base=userLimit.length>0?userLimit:["all","localho\
st"];return others.length>0?[...base,`!${patternMatchingOnly(others)}`]:base}async function planShard({settings,say},makeLister){let{shard:shard2,limit:userLimit,listOnly}=settings;if(!shard2||listOnly)
return{limit:userLimit};let{index,total}=shard2,listHosts=makeLister(),share=shareOut(await listHosts(userLimit),index,total);
say(`Shard ${index}/${total} has ${share.own.length} of ${plural(share.own.length+share.others.length,"host")}.`);let byName2=exactPatterns(
share.own);if(index>1)return{share,limit:byName2};let byExclusion=firstShardLimit(userLimit??[],share.others),isRight=(share.
others.length>0?await listHosts(byExclusion):share.own).toSorted().join(`
`)===share.own.join(`
`),wantsLocalhost=!share.others.includes("localhost")&&(userLimit?.includes("localhost")??!0);return{share,limit:isRight?
byExclusion:[...byName2,...wantsLocalhost?["localhost"]:[]]}}var import_node_path20=require("node:path");async function loadTerminal(keeper){if(usesMusl())throw new Error("node-pty has no build for musl");let{spawn:spawn4}=await Promise.resolve().then(()=>__toESM(require("./vendor/node-pty.js"),1));
return(command,size,sink)=>{let marker=new EndMarker,pty=spawn4(process.execPath,[keeper,marker.text,command.file,...command.
args],{cwd:command.cwd,env:command.env,cols:size.columns,rows:size.rows,encoding:null}),open=!0;return{exit:readToMarker(
pty,marker,sink).finally(()=>{open=!1}),terminal:{keeperPid:pty.pid,type:keys=>open&&pty.write(keys),resize:({columns,rows})=>open&&
pty.resize(columns,rows)}}}}function usesMusl(){return process.platform!=="linux"?!1:process.report.getReport().header.glibcVersionRuntime===
void 0}function readToMarker(pty,marker,sink){let newlines=replacingFilter(/\r\n/g,`
`,text=>text.length-(text.endsWith("\r")?1:0)),reported;return pty.onData(data=>{if(reported)return;let output=newlines.
push(marker.push(data)),status=/^(\d+),(\w*);/.exec(marker.trailer??"");status&&(reported={code:Number(status[1]),signal:status[2]||
null,drained:!0},pty.kill("SIGKILL")),deliver(output,sink,pty)}),new Promise(resolve9=>{pty.onExit(({exitCode,signal})=>{
let rest=Buffer.concat([newlines.push(marker.flush()),newlines.flush()]);rest.length>0&&sink(rest),resolve9(reported??{code:signal?
128+signal:exitCode,signal:null,drained:!1})})})}async function terminalFor({terminal},{frontend,log}){if(terminal!=="none")try{return await loadTerminal((0,import_node_path20.join)(
frontend.assets,"keeper.js"))}catch(error){let cause=`No terminal can be opened here (${linesOf(messageOf(error))[0]}).`;
if(terminal==="needed")throw new FaultError("setup_error",`${cause} answers and tty: true need one: use a glibc or macOS\
 runner, or give the values in extra_vars.`);log.say(`${cause} Keys will not reach Ansible.`);return}}async function deploy(settings,context){let{frontend,stopper}=context,step=newRecord(settings,context),folder=new PrivateFolder(
frontend.temp,frontend.workspace),additions=[];try{refuseIfUnfit(settings),settings.run.limit?.length!==0&&await setUpAndRun(
settings,context,step,folder,additions)}catch(error){step.fault=context.faultOf(error)}stopper.stopClocks();for(let{cleanUp}of additions.
toReversed())cleanUp&&context.attempt("The clean-up went wrong",cleanUp);stopper.fault&&await stopper.endProcesses(),context.
attempt("The private files could not be removed",()=>folder.remove());let{combine}=await loadReporting();return combine(
{...step,fault:stopper.fault??step.fault,duration:roundSeconds((Date.now()-Date.parse(step.about.startedAt))/1e3)})}function newRecord({
run,report,warnings,problems,directory},context){let{playbooks,checkMode,listOnly}=run,shard2=run.shard&&{...run.shard,fleet:null},
target=problems.length>0?null:targetOf(run,context.locatorFrom(directory));return{about:{title:report.title,playbooks,target,
checkMode,listOnly,shard:shard2,startedAt:new Date().toISOString()},duration:0,runs:[],fault:null,notes:warnings.map(warning)}}
function refuseIfUnfit({problems}){if(problems.length>0)throw new FaultError("invalid_input",`Nothing ran, because of th\
e inputs.
${problems.join(`
`)}`);if(process.platform==="win32")throw new FaultError("setup_error","Ansible does not run on Windows. Use a Linux or \
macOS runner.")}async function setUpAndRun(settings,context,step,folder,additions){let{frontend,stopper}=context;folder.
create(),frontend.remember({folders:folder.paths,tag:stopper.tag,asRoot:settings.run.sudo}),stopper.asRoot=settings.run.
sudo,stopper.startClocks(settings.run.timeout,settings.run.idleTimeout);let startOnTerminal=await terminalFor(settings.run,
context),setUp=await setUpAll(settings,context,{folder,onTerminal:startOnTerminal!==void 0},additions);step.galaxy=additions.
flatMap(({galaxy:galaxy2=[]})=>galaxy2);let invocation=invocationOf(setUp,additions),{share,limit}=await planShard(setUp,
()=>hostLister(setUp,invocation));if(step.share=share,limit?.length===0)return;let runner=new PlaybookRunner(context,setUp,
invocation,startOnTerminal);await new RunOrder(settings,context,step,runner,limit).runAll(),step.notes.push(...runner.notes(),
...additions.flatMap(({notes})=>notes?.()??[]))}var REHEARSE_AFTER_MS=30;function rehearse(settings){loadReporting().then(reporting=>reporting.rehearse(settings)).catch(
()=>{})}async function runStep(raw,frontend){let files=makeFiles(frontend.temp),context=new StepContext(frontend,files.log),
{stopper}=context;stopper.listen(error=>context.debug(()=>stackOf(error)));for(let secret of secretsIn(raw,directoryOf(raw,
frontend.cwd)))context.addSecret(secret);let settings=await readSettings(raw,frontend.cwd,frontend.keyboard!==void 0);context.
log.colour=frontend.colour&&!settings.run.noColor,context.log.setStyle(settings.report.logStyle,frontend.foldMarks);let produce=settings.
merge.length>0&&settings.problems.length===0?(await Promise.resolve().then(()=>__toESM(require("./merge-files.js"),1))).
mergeFiles:deploy,rehearsal=setTimeout(()=>rehearse(settings.report),REHEARSE_AFTER_MS),result=await produce(settings,context).
finally(()=>clearTimeout(rehearsal)),report=await(await loadReporting()).reportOn(result,raw,settings,files,context);return stopper.
survivors.length>0&&setTimeout(()=>process.exit(1),2e3).unref(),report}function makeFiles(temp){(0,import_node_fs20.mkdirSync)(
temp,{recursive:!0});let folder=(0,import_node_fs20.mkdtempSync)((0,import_node_path21.join)(temp,"ansible-result-"));return{
result:(0,import_node_path21.join)(folder,`${(0,import_node_path21.basename)(folder)}.json`),log:(0,import_node_path21.join)(
folder,"ansible.log"),summary:(0,import_node_path21.join)(folder,"summary.md")}}var import_node_fs21=require("node:fs"),import_node_path22=require("node:path");async function readDefinition(packageFolder){
let{parse:parse3}=await Promise.resolve().then(()=>__toESM(require("./vendor/yaml.js"),1)),read=name=>(0,import_node_fs21.readFileSync)(
(0,import_node_path22.join)(packageFolder,name),"utf8"),metadata=read("action.yml"),groups=metadata.slice(0,metadata.indexOf(
`
outputs:`)).split(/^ {2}# /m).slice(1).map(section=>({title:section.slice(0,section.indexOf(`
`)),names:section.match(/(?<=^ {2})\w+(?=:$)/gm)??[]}));return{version:JSON.parse(read("package.json")).version,inputs:parse3(
metadata).inputs,groups}}var flagOf=name=>`--${name.replaceAll("_","-")}`,variableOf=name=>`ANSIBLE_PLAYBOOK_ACTION_${name.
toUpperCase()}`,isSwitch=input=>["false","true","auto"].includes(input.default??"");var HEADLINES={success:"Passed",failure:"Failed",cancelled:"Cancelled"},COLOURS={error:31,warning:33,notice:36,success:32,
failure:31,cancelled:33},MAX_MESSAGE=1500;function endingText({result,verdict,colour},lastWords){let paint=(kind,text)=>colour?
`\x1B[1;${COLOURS[kind]}m${text}\x1B[0m`:text,entries=lastWords.annotations.map(annotation=>{let{level,title,message}=annotation;
if(!title)return`${paint(level,`${level}:`)} ${message.replaceAll(`
`,`
  `)}
`;let text=cutMiddle(message,MAX_MESSAGE).replace(/^/gm,"  | ");return`
${paint(level,`${level}: ${title}`)}
${placeLine(annotation,result)}${text}
`}),reason=verdict.status==="failure"?` (${verdict.reason})`:"",headline=paint(verdict.status,`${HEADLINES[verdict.status]}${reason}\
: ${lastWords.message}`);return`${entries.join("")}${entries.length>0?`
`:""}${headline}
`}function placeLine({file,line=1,play},result){if(!file)return"";let via=pulledInAt({file,line,play},result);return`  a\
t ${placeText({file,line})}${via?`, from ${placeText(via)}`:""}
`}function reportText({outputs,summary,result}){let holdsSecret=Object.keys(result.customStats.hidden).length>0,shown2={
...outputs,output:"(the log above)",...holdsSecret&&{custom_stats:"(holds a secret; see result_file)"}};return`Outputs
${Object.entries(shown2).map(([name,value])=>`  ${name}: ${value}`).join(`
`)}

Summary

${summary}`}var import_node_path23=require("node:path");var AS_INPUT={"--inventory":"inventory","--limit":"limit","--tags":"tags"},OWN_SWITCHES=["--help","--version","--report",
"--debug","--detailed-exit-code"],OWN_VALUES=["--json","--summary-file"],SWITCH_VALUE=/^(?:true|false|yes|no|on|off|1|0|auto)$/i,
PRIVATE_INPUTS=[...SECRET_INPUTS,"answers"];function parseCommandLine(argv,definition,env){let end=argv.includes("--")?argv.
indexOf("--"):argv.length,parser=new Parser(argv.slice(0,end),definition),{raw}=parser.readAll();raw.ansibleArguments.push(
...argv.slice(end+1));for(let name of PRIVATE_INPUTS)raw[name]??=env[variableOf(name)];return(raw.comment||raw.approved_plan)&&
(raw.github_token??=env.GITHUB_TOKEN),parser}var Parser=class{raw={ansibleArguments:[],variables:[]};switches=new Set;values=new Map;#rest;#inputs;constructor(words,{
inputs}){this.#rest=words.toReversed(),this.#inputs=inputs}readAll(){for(let word=this.#rest.pop();word!==void 0;word=this.#rest.
pop())if(!word.startsWith("-"))this.#add("playbook",word);else if(!this.#readOwnFlag(word))for(let option of takeOptions(
word,this.#rest))this.#readAnsibles(option);return this}#readOwnFlag(word){let[flag=word,attached]=word.split(/=(.*)/s),
value=()=>attached??this.#nextValue(flag),input=INPUT_NAMES.find(name=>flagOf(name)===flag),fromFile=PRIVATE_INPUTS.find(
name=>`${flagOf(name)}-file`===flag);if(OWN_SWITCHES.includes(flag))this.switches.add(flag);else if(OWN_VALUES.includes(
flag))this.values.set(flag,value());else if(fromFile)this.#readFile(fromFile,flag,value());else if(input==="extra_vars")
this.raw.variables.push({text:value(),forAnsible:!1});else if(input&&SECRET_INPUTS.includes(input))this.#add(input,keyPath(
input,value));else if(input)this.#add(input,isSwitch(this.#inputs[input])?attached??this.#switchValue():value());else return!1;
return!0}#readAnsibles({name,value="",words}){if(!isAnsibleOption(name))throw new InputProblem(`${name} is neither a fla\
g of this command nor an option of Ansible's. See --help.`);let input=AS_INPUT[name];name==="--help"?this.switches.add(name):
input?this.#add(input,value):name!=="--extra-vars"?this.raw.ansibleArguments.push(...words):this.raw.variables.push({text:value,
forAnsible:/^[@{[]/.test(value)||assignmentsIn(value)!==void 0})}#readFile(name,flag,path){let stat=statOf(path),isScript=isAnsibleOption(
flag)&&name!=="key"&&stat?.isFile()&&(stat.mode&73)!==0&&readText(path).startsWith("#!");if(isScript||name==="vault_pass\
word"&&this.raw[name]!==void 0){this.raw.ansibleArguments.push(`${flag}=${(0,import_node_path23.resolve)(path)}`),isScript||
this.#add("redact",readText(path));return}let certificate=name==="key"&&statOf(`${path}-cert.pub`)?`
${readText(`${path}-cert.pub`)}`:"";this.#add(name,readText(path)+certificate)}#add(name,value){let repeats=this.raw[name]!==
void 0&&!isSwitch(this.#inputs[name]);this.raw[name]=repeats?`${this.raw[name]}
${value}`:value}#nextValue(flag){let value=this.#rest.pop();if(value===void 0||value.startsWith("--")&&flag!=="--options"&&
flag!=="--key")throw new InputProblem(`${flag} needs a value.`);return value}#switchValue(){return SWITCH_VALUE.test(this.#rest.
at(-1)??"")?this.#rest.pop()??"":"true"}};function keyPath(name,value){let path=name==="key"?value():void 0;if(path!==void 0&&
!path.includes("-----"))return path;let flag=flagOf(name);throw new InputProblem(`${flag} would show a secret to every p\
rocess. Use ${flag}-file or ${variableOf(name)}.`)}function gitLabSections(){let name="",mark=(kind,options="")=>`\x1B[0Ksection_${kind}:${Math.floor(Date.now()/1e3)}:${name}${options}\
\r\x1B[0K`;return{open(title){return name=`ansible_${randomUUID().slice(0,8)}`,`${mark("start","[collapsed=true]")}${title}\

`},close:()=>`${mark("end")}
`}}var USAGE=`Usage: ansible-playbook-action PLAYBOOK... [FLAGS] [ANSIBLE'S OPTIONS]
       ansible-playbook-action --merge GLOB [FLAGS]

Runs a playbook with live output, and exits by the verdict.
Ansible's options work as typed (-i, -e, -l, -vv, --check, --become, ...).
Where a flag below has the same name, put Ansible's after --.`,SECRETS=`A secret comes from its file, or from a variable\
 such as
${variableOf("vault_password")}. So do answers (--answers-file).`,OWN_FLAGS=[["--json FILE","Write the result to this fi\
le"],["--summary-file FILE","Write the Markdown summary to this file"],["--detailed-exit-code","Exit with 2, not 0, if i\
t passed with changes"],["--report","Print the outputs and the Markdown summary too"],["--debug","Explain the set-up and\
 the verdict"],["--version","Print the version"],["--help","Print this help"]];function helpText({inputs,groups}){let entry=name=>{
let flag=flagOf(name);return[SECRET_INPUTS.includes(name)?`${flag}-file FILE`:isSwitch(inputs[name])?flag:`${flag} VALUE`,
inputs[name].description.replace(/\.( .*|$)/s,"").replaceAll("`","")]},section=(title,entries)=>[title,...entries.map(([
form,text])=>`  ${form.padEnd(30)} ${text}`)].join(`
`),sections=groups.map(({title,names})=>section(title,names.map(entry)));return`${[USAGE,...sections,section("This comma\
nd's own",OWN_FLAGS),SECRETS].join(`

`)}
`}function findKeyboard(){let{stdin,stdout}=process;if(!stdout.isTTY||!stdin.isTTY)return;let size=()=>({columns:stdout.columns||
80,rows:stdout.rows||24});return stdin.on("error",()=>{}),{size,attach(onKeys,resize){let onResize=()=>resize(size());return stdin.
setRawMode(!0).on("data",onKeys).resume(),stdout.on("resize",onResize),()=>{stdout.off("resize",onResize),stdin.off("dat\
a",onKeys).pause().setRawMode(!1)}}}}async function runCommand(argv,assets){process.exitCode=1;try{process.exitCode=await exitCodeOf2(argv,assets)}catch(error){
process.stderr.write(`ansible-playbook-action: ${messageOf(error)}
`),argv.includes("--debug")&&!(error instanceof InputProblem)&&process.stderr.write(`${framesOf(error)}
`)}}async function exitCodeOf2(argv,assets){let definition=await readDefinition((0,import_node_path24.dirname)(assets)),
{raw,switches,values}=parseCommandLine(argv,definition,process.env),[json,summary]=[values.get("--json"),values.get("--s\
ummary-file")],print=stdoutSink(),show=text=>{print(Buffer.from(text))};if(switches.has("--help")||switches.has("--versi\
on"))return show(switches.has("--help")?helpText(definition):`${definition.version}
`),0;for(let[flag,file]of values)checkWritable(flag,file);let report=await runStep(raw,frontendOf(assets,print,switches.
has("--debug")));json!==void 0&&(0,import_node_fs22.writeFileSync)(json,(0,import_node_fs22.readFileSync)(report.files.result)),
summary!==void 0&&(0,import_node_fs22.writeFileSync)(summary,report.summary);let lastWords=await report.publish();if(switches.
has("--report")?show(reportText(report)):report.settings.logStyle==="quiet"?show(`log_file: ${report.files.log}
`):(0,import_node_fs22.rmSync)((0,import_node_path24.dirname)(report.files.result),{recursive:!0}),show(endingText(report,
lastWords)),report.verdict.status!=="success")return 1;let{has_changes,unchecked}=report.outputs;return switches.has("--\
detailed-exit-code")&&(has_changes==="true"||unchecked!=="0")?2:0}function frontendOf(assets,print,isDebug){let isGitLab=process.
env.GITLAB_CI==="true",debug=line=>{print(Buffer.from(`debug: ${line}
`))};return{cwd:process.cwd(),workspace:process.env.GITHUB_WORKSPACE||process.cwd(),temp:process.env.RUNNER_TEMP||(0,import_node_os5.tmpdir)(),
assets,colour:process.stdout.isTTY===!0||isGitLab,print,foldMarks:isGitLab?gitLabSections():void 0,debug:isDebug||process.
env.RUNNER_DEBUG==="1"?debug:void 0,mask(){},remember(){},keyboard:findKeyboard()}}function checkWritable(flag,file){let path=(0,import_node_path24.resolve)(
file);try{if((0,import_node_fs22.accessSync)(statOf(path)?path:(0,import_node_path24.dirname)(path),import_node_fs22.constants.
W_OK),!statOf(path)?.isDirectory())return}catch{}throw new InputProblem(`${flag}: ${file} cannot be written. Name a file\
 in an existing folder.`)}runCommand(process.argv.slice(2),__dirname);
