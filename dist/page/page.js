"use strict";(()=>{function n(e,t={},...s){let o=Object.assign(document.createElement(e),t);for(let r of s)r&&o.append(r);return o}function k(e,t,s=""){
return n("button",{type:"button",className:s,onclick:t},e)}function L(e){let t=e.flatMap(({text:s,url:o},r)=>[r>0&&", fr\
om ",o?n("a",{href:o,target:"_blank",rel:"noreferrer"},s):s]);return n("span",{className:"place"},...t)}function x(e,t,s,o){
let r=0,i=()=>{let c=e.slice(r,r+t).map(s);return r+=c.length,o.append(...c),a.textContent=`Show more (${(e.length-r).toLocaleString(
"en")} left)`,a.hidden=r===e.length,c[0]},a=k("",()=>Object.assign(i()??a,{tabIndex:-1}).focus(),"more");return i(),a}var S=n(
"dialog",{ariaLabel:"Hosts"});function P(e,t){let s=k("Close",()=>S.close(),"close");S.replaceChildren(n("header",{},n("\
h2",{},e),s),n("div",{},...t)),S.isConnected||document.body.append(S),S.open||S.showModal(),s.focus()}var W={running:"x",failed:"f",unreachable:"u",notified:"n",rescued:"r",ignored:"i",changed:"c",withheld:"w",unchecked:"k",
ok:"o",idle:"p",skipped:"s"},Y="-",b=Object.fromEntries(Object.entries(W).map(([e,t])=>[e,t.charCodeAt(0)])),Oe=new Uint8Array(
128);for(let[e,t]of Object.values(b).reverse().entries())Oe[t]=e+1;var Z=Object.keys(W);function K(e,t,s){let o=0;for(let[,r=Y,i]of e.matchAll(/(\D)(\d*)/g)){let a=Math.min(o+Number(i||1),t);if(r!==Y)for(;o<a;)
s(o++,r.charCodeAt(0));o=a}}function ee(e,t){let s=new Uint8Array(t);return K(e,t,(o,r)=>{s[o]=r}),s}var te=e=>Z.filter(
t=>e.includes(W[t]));var ne=e=>Z.find(t=>b[t]===e);function oe(e,t=5,s=o=>o){let o=e.slice(0,t).map(s);return e.length>t?`${o.join(", ")} and ${e.length-t} more`:o.join(",\
 ")}function E(e){if(e<59.95)return`${Number(e.toFixed(1))}s`;let t=Math.round(e),s=Math.floor(t/60);return s<60?`${s}m ${t%
60}s`:`${Math.floor(s/60)}h ${s%60}m`}var p=JSON.parse(document.getElementById("data")?.textContent??""),N=p.tasks.map((e,t)=>({...e,number:t,codes:ee(e.marks,
p.hosts.length),entries:[]}));for(let e of p.sections.flatMap(({entries:t})=>t))N[e.task]?.entries.push(e);var R={failed:{
sign:"\u2715",name:"failed"},unreachable:{sign:"!",name:"unreachable"},running:{sign:"\u2026",name:"running when it stop\
ped"},notified:{sign:"N",name:"notified, never run"},rescued:{sign:"R",name:"rescued"},ignored:{sign:"I",name:"ignored"},
unchecked:{sign:"?",name:"unchecked"},changed:{sign:"\u0394",name:"changed"},withheld:{sign:"W",name:"not applied"},ok:{
sign:"\u2713",name:"ok"},idle:{sign:"\u25CB",name:"skipped by check mode"},skipped:{sign:"\u2013",name:"skipped"}},v=(e,t)=>ne(
e.codes[t]??0);function w(e){let t=[];return K(e,p.hosts.length,s=>t.push(s)),t}var H=(e,{isPreview:t})=>e==="changed"&&
t?"would change":R[e].name,M=p.groups.map(e=>({...e,members:w(e.hosts)})),se=new Map(M.flatMap(e=>e.members.map(t=>[t,e]))),
A=e=>se.get(e)?.outcome??"",U=e=>se.get(e)?.isBad??!1,h=e=>p.hosts[e]??"",T=(e,t)=>`${e.toLocaleString("en")} ${t}${e===
1?"":"s"}`;var we=["search","outcome","only","file","tasks","sort","host"];function _(){let e=new URLSearchParams(location.hash.slice(
1));return Object.fromEntries(we.map(t=>[t,e.get(t)??""]))}function y(e){let t=_(),s=`#${new URLSearchParams(Object.entries(
{...t,...e}).filter(([,o])=>o))}`;history[e.search&&t.search?"replaceState":"pushState"](null,"",s),dispatchEvent(new Event(
"popstate"))}var re=5,Me=e=>y(p.tasks.length+M.length>0?{host:e}:{only:e}),j=e=>k(h(e),()=>Me(h(e)),"host");function C(e,t=T(e.length,
"host")){let s=n("textarea",{readOnly:!0,rows:2,ariaLabel:"For limit",value:e.map(h).join(",")}),o=k("Copy for limit",()=>{
s.select(),navigator.clipboard?.writeText(s.value).catch(()=>{})}),r=n("div");P(t,[s,n("p",{},o),r,x(e,200,j,r)])}function ae(){
let e=M.map(({icon:t,outcome:s,members:o})=>n("li",{},n("strong",{},`${t} ${s} (${o.length}): `),...o.slice(0,re).map(j),
k(o.length>re?"List or copy all":"Copy",()=>C(o,`${s} (${o.length})`),"host quiet")));return n("ul",{id:"outcomes"},...e)}var $=30,Ee=250,Ne=20,D=Object.keys(R);function F(e,t,s){let[o,r]=t?[R[t].sign,H(t,s)]:["","did not run"];return n(e,{className:t?
`mark mark-${t}`:"mark",title:r,ariaLabel:r},o)}function ie({hosts:e,tasks:t}){let s=n("section",{id:"grid"},n("h2",{},"\
Hosts by tasks"));if(e.length===0||t.length===0)return n("section",{},n("p",{},"No task ran, or none matches."));let o=Le(
e,t),r=t.flatMap(f=>te(f.marks).map(g=>[H(g,f),{mark:g,task:f}])),i=[...new Map(r)].sort(([,f],[,g])=>D.indexOf(f.mark)-
D.indexOf(g.mark)).map(([f,{mark:g,task:O}])=>n("span",{},F("span",g,O),` ${f}`)),a=n("div"),c=n("span",{role:"status"}),
l=0,d=f=>{l=Math.min(Math.max(0,l+f),o.length-1-(o.length-1)%$);let g=o.slice(l,l+$);c.textContent=` Columns ${l+1} to ${l+
g.length} of ${o.length.toLocaleString("en")} `,a.replaceChildren(...He(g,t))};return d(0),s.append(n("p",{className:"le\
gend"},...i)),o.length<e.length&&s.append(n("p",{className:"place"},"Hosts that fared alike share a column.")),o.length>
$&&s.append(n("p",{},k("Previous",()=>d(-$)),c,k("Next",()=>d($)))),s.append(a),s}function Le(e,t){let s=new Map,[o,r]=[
new Uint8Array(t.length),new TextDecoder];for(let i of e){for(let d=0;d<o.length;d++)o[d]=t[d]?.codes[i]??0;let a=r.decode(
o),c=e.length<=Ne?String(i):A(i)+a,l=s.get(c)??{hosts:[],rank:ve(o,U(i))};l.hosts.push(i),s.set(c,l)}return[...s.values()].
sort((i,a)=>i.rank-a.rank||a.hosts.length-i.hosts.length).map(i=>i.hosts)}function ve(e,t){let s=D.findIndex(o=>e.includes(
b[o]));return(s<0?D.length:s)+(t?0:100)}function He(e,t){let s=e.map(l=>{let[d=0]=l,f=l.length>1?T(l.length,"host"):h(d),
g=U(d)?`${f} \xB7 ${A(d)}`:f;return n("th",{scope:"col"},k(g,()=>l.length>1?C(l):y({host:f}),U(d)?"bad":""))}),o=l=>n("t\
r",{},n("th",{scope:"row",title:`${l.play}: ${l.name}`},l.name),n("td",{className:"time"},E(l.duration)),...e.map(([d=0])=>F(
"td",v(l,d),l))),r=n("tbody"),i=x(t,Ee,o,r),a=n("thead",{},n("tr",{},n("th",{scope:"col"},"Task"),n("th",{scope:"col"},"\
Time"),...s));return[n("div",{className:"scroll",tabIndex:0,role:"region",ariaLabel:"Hosts by tasks"},n("table",{},a,r)),
i]}var G=5,Ae={"+":"added","-":"removed","@":"place"};function V({caption:e,text:t,isDiff:s},o=[]){let r=()=>t.split(/(?<=\n)/).
map(a=>n("span",{className:Ae[a[0]??""]??""},a)),i=[e,o.length>0&&`on ${oe(o.map(h),G)}`].filter(Boolean).join(" ");return n(
"div",{},i!==""&&n("p",{className:"place"},i),t!==""&&(s?n("pre",{className:"diff"},...r()):n("pre",{},t)))}function le(e,t){
let{topic:s,title:o,intro:r,table:i,entries:a,outro:c,isFolded:l}=e,d=n("div"),f=x(a,s==="failure"?4:25,O=>$e(O,s,t),d),
g=[...r.map(O=>n("p",{},O)),Ce(i),d,f,c!==""&&n("p",{},c)];return l?n("details",{open:s==="change"||s==="rendered"},n("s\
ummary",{},n("h2",{},o)),...g):n("section",{},o!==""&&n("h2",{},o),...g)}function Ce([e,...t]){if(!e)return!1;let s=(i,a)=>n(
"tr",{},...a.map(c=>n(i,{},c))),o=n("tbody"),r=x(t,20,i=>s("td",i),o);return n("div",{},n("table",{className:"plain"},n(
"thead",{},s("th",e)),o),r)}function $e(e,t,{among:s}){let o=s(e.hosts),r=n("div"),i=x(e.excerpts,3,a=>V(a,s(a.hosts)),r);
return n("article",{className:t},e.name!==""&&n("h3",{},e.name),n("p",{},o.length>0&&`${e.verb} `,...o.slice(0,G).map(j),
o.length>G&&k(`all ${T(o.length,"host")}`,()=>C(o),"host"),L(e.places)),...e.remarks.map(a=>n("p",{},a)),r,i)}var I={failed:{marks:[b.failed,b.unreachable,b.running,b.notified],topics:["failure","problem","mistake"]},changed:{marks:[
b.changed,b.withheld],topics:["change","refusal","rendered"]},rescued:{marks:[b.rescued],topics:["rescued","failure"]},unchecked:{
marks:[b.unchecked],topics:["unchecked"]}};function ce(e){let t=e.tasks.split(",").flatMap(m=>Object.hasOwn(I,m)&&I[m]||
[]),s=M.find(({outcome:m})=>m===e.outcome)?.members??p.hosts.map((m,u)=>u),o=p.hosts.includes(e.only)?[p.hosts.indexOf(e.
only)]:s,{hosts:r,words:i}=Pe(e.search.trim().toLowerCase(),o),a=m=>i.every(u=>m.join(`
`).toLowerCase().includes(u)),c=N.filter(m=>i.length===0||a(me(m)));t.length>0&&([r,c]=Re(r,c,t.flatMap(({marks:m})=>m))),
e.sort==="slowest"&&(c=c.toSorted((m,u)=>u.duration-m.duration));let l=new Set(r),d=m=>w(m).filter(u=>l.has(u)),f=m=>m===
""||r.length===p.hosts.length||d(m).length>0,g=new Set(c.map(({number:m})=>m)),O=({path:m})=>!e.file||m===e.file,ye=({entries:m})=>m.
filter(u=>(u.task<0?a(pe(u)):g.has(u.task))&&f(u.hosts)).map(u=>({...u,excerpts:u.excerpts.filter(X=>f(X.hosts)&&O(X))})).
filter(({excerpts:u})=>!e.file||u.length>0),Q=r.length===p.hosts.length&&c.length===N.length&&i.length===0&&!e.file,Te=p.
sections.filter(({topic:m})=>t.length===0||t.some(({topics:u})=>u.includes(m))).map(m=>Q?m:{...m,table:[],entries:ye(m)}).
filter(({entries:m})=>Q||m.length>0);return{hosts:r,tasks:c,sections:Te,among:d}}function Pe(e,t){let s=t,o=[];for(let i of e.
split(/\s+/).filter(Boolean)){let a=s.filter(l=>h(l).toLowerCase().includes(i)),c=a.filter(l=>h(l).toLowerCase()===i);a.
length>0?s=c.length>0?c:a:o.push(i)}return o.length>0&&N.some(i=>me(i).join(`
`).toLowerCase().includes(e))?{hosts:t,words:[e]}:{hosts:s,words:o}}var pe=({name:e,remarks:t,excerpts:s})=>[e,...t,...s.
flatMap(({caption:o,text:r})=>[o,r])],me=({name:e,play:t,places:s,entries:o})=>[e,t,...s.map(({text:r})=>r),...o.flatMap(
pe)];function Re(e,t,s){let o=new Uint8Array(128);for(let l of s)o[l]=1;let r=({codes:l},d)=>o[l[d]??0]===1,i=s.includes(
b.failed)?p.sections.filter(({topic:l})=>l==="failure"):[],a=new Set(i.flatMap(({entries:l})=>l.map(({task:d})=>d))),c=t.
filter(l=>a.has(l.number)||e.some(d=>r(l,d)));return[e.filter(l=>c.some(d=>r(d,l))),c]}var de=["ok","changed","unreachable","failed","skipped","rescued","ignored"];function ue(e){let t=N.filter(a=>v(a,e)),s=n("ol"),o=x([...t.entries()],300,([a,c])=>Ue(c,e,t[a-1]?.play!==c.play),s),r=p.
counts[e]?.split(" ").map((a,c)=>`${de[c]}=${a}`),i=p.sections.filter(({topic:a})=>a==="affected").flatMap(({entries:a})=>a.
filter(({hosts:c})=>w(c).includes(e)));P(`${h(e)}: ${A(e)}`,[n("p",{className:"place"},r?.join(" ")),...i.map(({name:a,remarks:c})=>n(
"p",{},`${a} is affected; ${c.join("; ")}`)),t.length===0?"No task ran here.":s,o])}function Ue(e,t,s){let o=v(e,t),r=({
hosts:a})=>a===""||w(a).includes(t),i=e.entries.filter(r);return n("li",{},s&&n("h3",{},`Play: ${e.play}`),n("p",{},F("s\
pan",o,e),` ${e.name}: ${o&&H(o,e)} `,L(e.places),n("span",{className:"place"},` \xB7 ${E(e.duration)} for all hosts`)),
...i.flatMap(({remarks:a})=>a.map(c=>n("p",{},c))),...i.flatMap(({excerpts:a})=>a.filter(r).map(c=>V(c))))}function fe(){if(p.bars.length===0)return!1;let e=n("div",{className:"timeline"}),t=x(p.bars,40,_e,e);return n("section",
{id:"timeline"},n("h2",{},"Timeline"),e,t)}function _e({label:e,start:t,duration:s,isBatch:o}){let r=a=>`${100*a/(p.duration||
1)}%`,i=n("span",{className:"bar"});return Object.assign(i.style,{left:r(t),width:r(s)}),n("div",{className:o?"batch":""},
n("span",{title:e},e),n("span",{className:"track"},i),n("span",{className:"place"},`${E(s)}, from ${E(t)}`))}var je={good:"\u2713",bad:"\u2715",stopped:"\u25A0",unsure:"?",neutral:"\u25A4"},B=n("input",{type:"search",placeholder:"\
Search hosts, tasks or errors",ariaLabel:"Search"});B.oninput=()=>y({search:B.value});function J(e,t,s,o){let r=n("selec\
t",{ariaLabel:t,name:e,hidden:o.length===0,onchange:()=>y({[e]:r.value})},n("option",{value:""},s),...o.map(i=>n("option",
{value:i},i)));return r}var he=p.sections.flatMap(({topic:e,entries:t})=>e==="rendered"?t:[]),De=new Set(he.flatMap(({excerpts:e})=>e.
flatMap(({path:t})=>t||[]))),Fe=new Set(he.flatMap(({hosts:e})=>w(e)).map(h)),be=[J("outcome","Hosts by outcome","All ho\
sts",M.map(({outcome:e})=>e)),J("only","Host","Any host",[...Fe].sort()),J("file","File","Any file",[...De].sort())],Ie=()=>q.
flatMap(({name:e,box:t})=>t.checked?e:[]).join(),q=Object.keys(I).map(e=>({name:e,box:n("input",{type:"checkbox",onchange:()=>y(
{tasks:Ie()})})})),z=n("input",{type:"checkbox",onchange:()=>y({sort:z.checked?"slowest":""})}),ke=n("span",{className:"\
place",role:"status"}),xe=n("div"),ge="";function Se(){let e=_(),{host:t,...s}=e;if(p.hosts.includes(t)?ue(p.hosts.indexOf(
t)):S.close(),ge===JSON.stringify(s))return;ge=JSON.stringify(s),[B.value,z.checked]=[e.search,e.sort==="slowest"];for(let i of be)
i.value=e[i.name];for(let{name:i,box:a}of q)a.checked=e.tasks.split(",").includes(i);let o=ce(e),r=i=>o.sections.filter(
a=>(a.isFolded&&a.topic!=="rendered")===i).map(a=>le(a,o));ke.textContent=`${T(o.hosts.length,"host")}, ${T(o.tasks.length,
"task")}`,xe.replaceChildren(...r(!1),...p.tasks.length>0?[ie(o)]:[],...r(!0))}document.title=`${p.label}: ${p.title}`;document.
body.append(n("main",{},n("header",{className:p.tone},n("h1",{},`${je[p.tone]} ${p.label}: ${p.title}`),n("p",{className:"\
message"},p.headline),n("p",{className:"place"},`${p.facts.join(" \xB7 ")} `,p.help&&L([p.help])),p.notes.length>0&&n("u\
l",{},...p.notes.map(e=>n("li",{},e)))),ae(),n("div",{className:"controls",role:"search"},B,...be,...p.tasks.length>0?[...q.
map(({name:e,box:t})=>n("label",{},t,` ${e}`)),n("label",{},z," slowest first"),ke]:[]),xe,fe()));S.onclose=()=>!S.open&&
_().host&&y({host:""});addEventListener("popstate",Se);Se();})();
