"use strict";(()=>{function s(e,t={},...n){let r=Object.assign(document.createElement(e),t);for(let o of n)o&&r.append(o);return r}function O(e,t,n=""){
return s("button",{type:"button",className:n,onclick:t},e)}var X=({text:e,url:t})=>t?s("a",{href:t,target:"_blank",rel:"\
noreferrer"},e):e;function L(e){let t=e.flatMap((n,r)=>[r>0&&", from ",X(n)]);return s("span",{className:"place"},...t)}
function x(e,t,n,r){let o=0,a=()=>{let i=e.slice(o,o+t).map(n);return o+=i.length,r.append(...i),c.textContent=`Show mor\
e (${(e.length-o).toLocaleString("en")} left)`,c.hidden=o===e.length,i[0]},c=O("",()=>Object.assign(a()??c,{tabIndex:-1}).
focus(),"more");return a(),c}var S=s("dialog",{ariaLabel:"Hosts"});function R(e,t){let n=O("Close",()=>S.close(),"close");
S.replaceChildren(s("header",{},s("h2",{},e),n),s("div",{},...t)),S.isConnected||document.body.append(S),S.open||S.showModal(),
n.focus(),S.scrollTop=0}var Y={running:"x",failed:"f",unreachable:"u",notified:"n",rescued:"r",ignored:"i",changed:"c",withheld:"w",unchecked:"k",
ok:"o",idle:"p",skipped:"s"},_="-",h=Object.fromEntries(Object.entries(Y).map(([e,t])=>[e,t.charCodeAt(0)])),Be=new Uint8Array(
128);for(let[e,t]of Object.values(h).reverse().entries())Be[t]=e+1;var de=Object.keys(Y);function Z(e,t,n){let r=0;for(let[,o=_,a]of e.matchAll(/(\D)(\d*)/g)){let c=Math.min(r+Number(a||1),t);if(o!==_)for(;r<c;)
n(r++,o.charCodeAt(0));r=c}}function U(e,t){let n=0;for(let[,r=_,o]of e.matchAll(/(\D)(\d*)/g))if(n+=Number(o||1),t<n)return r===
_?0:r.charCodeAt(0);return 0}function fe(e,t){let n=new Uint8Array(t);return Z(e,t,(r,o)=>{n[r]=o}),n}var ge=e=>de.filter(
t=>e.includes(Y[t]));var F=e=>de.find(t=>h[t]===e);function he(e,t=5,n=r=>r){let r=e.slice(0,t).map(n);return e.length>t?`${r.join(", ")} and ${e.length-t} more`:r.join(",\
 ")}function H(e){if(e<59.95)return`${Number(e.toFixed(1))}s`;let t=Math.round(e),n=Math.floor(t/60);return n<60?`${n}m ${t%
60}s`:`${Math.floor(n/60)}h ${n%60}m`}var m=JSON.parse(document.getElementById("data")?.textContent??""),ee=new Map;for(let{name:e,play:t}of m.tasks)ee.set(e,
(ee.get(e)??new Set).add(t));var y=m.tasks.map((e,t)=>({...e,number:t,codes:fe(e.marks,m.hosts.length),hasTwin:ee.get(e.
name)?.size!==1})),be=(()=>{let e=-1;return y.map(n=>(e=n.turns[0]?.at??e,{task:n,at:e})).sort((n,r)=>n.at-r.at).map(({task:n})=>n)})(),
D={failed:{sign:"\u2715",name:"failed"},unreachable:{sign:"!",name:"unreachable"},running:{sign:"\u2026",name:"running w\
hen it stopped"},notified:{sign:"N",name:"notified, never run"},rescued:{sign:"R",name:"rescued"},ignored:{sign:"I",name:"\
ignored"},unchecked:{sign:"?",name:"unchecked"},changed:{sign:"\u0394",name:"changed"},withheld:{sign:"W",name:"not appl\
ied"},ok:{sign:"\u2713",name:"ok"},idle:{sign:"\u25CB",name:"skipped by check mode"},skipped:{sign:"\u2013",name:"skippe\
d"}},j=(e,t)=>F(e.codes[t]??0);function P(e){let t=[];return Z(e,m.hosts.length,n=>t.push(n)),t}var te=(e,t)=>U(e,t)!==0,
C=(e,{isPreview:t})=>e==="changed"&&t?"would change":D[e].name,E=m.groups.map(e=>({...e,members:P(e.hosts)})),xe=new Map(
E.flatMap(e=>e.members.map(t=>[t,e]))),$=e=>xe.get(e)?.outcome??"",I=e=>xe.get(e)?.isBad??!1,k=e=>m.hosts[e]??"",M=(e,t)=>`${e.
toLocaleString("en")} ${t}${e===1?"":"s"}`;var We=["search","outcome","only","file","tasks","sort","columns","host"];function B(){let e=new URLSearchParams(location.
hash.slice(1));return Object.fromEntries(We.map(t=>[t,e.get(t)??""]))}var ne=()=>history.state;function T(e,t=null){let n=B(),
r=`#${new URLSearchParams(Object.entries({...n,...e}).filter(([,o])=>o))}`;history[e.search&&n.search?"replaceState":"pu\
shState"](t,"",r),dispatchEvent(new Event("popstate"))}var v=e=>T({...e,columns:""});var W=5,Ke=e=>m.tasks.length+E.length>0?T({host:e}):v({only:e}),ke=e=>O(k(e),()=>Ke(k(e)),"host"),Se=e=>e.map(k).join(","),
K=(e,t=M(e.length,"host"))=>T({},{title:t,hosts:e});function re(e,t){return[...e.slice(0,W).map(ke),e.length>W&&O(`all ${M(
e.length,"host")}`,()=>K(e,t),"host quiet")]}function ye(e,t,n,r=""){let o=async()=>{await navigator.clipboard.writeText(
Se(t)),a.textContent="Copied",setTimeout(()=>a.replaceChildren(e),2e3)},a=O(e,()=>o().catch(n),r);return a.ariaLive="pol\
ite",a}function Te({title:e,hosts:t}){let n=s("textarea",{readOnly:!0,rows:2,ariaLabel:"For limit",value:Se(t)}),r=ye("C\
opy for limit",t,()=>n.select()),o=s("div");R(e,[n,s("p",{},r),o,x(t,200,ke,o)])}function we(){let e=E.map(({icon:t,outcome:n,
members:r})=>{let o=`${n} (${r.length})`;return s("li",{},s("strong",{},`${t} ${o}: `),...re(r,o),ye("Copy",r,()=>K(r,o),
"host quiet"))});return s("ul",{id:"outcomes"},...e)}var A=30,Ge=250,Ve=20,G=Object.keys(D);function V(e,t,n){let[r,o]=t?[D[t].sign,C(t,n)]:["","did not run"];return s(e,{className:t?
`mark mark-${t}`:"mark",title:o,ariaLabel:o},r)}var se=e=>e?.hasTwin&&s("span",{className:"place"},` in ${e.play}`);function Oe({
hosts:e,tasks:t}){if(e.length===0||t.length===0)return{section:s("section",{},s("p",{},"No task ran, or none matches.")),
turnTo(){}};let n=ze(e,t),r=t.flatMap(g=>ge(g.marks).map(u=>[C(u,g),{mark:u,task:g}])),o=[...new Map(r)].sort(([,g],[,u])=>G.
indexOf(g.mark)-G.indexOf(u.mark)).map(([g,{mark:u,task:d}])=>s("span",{},V("span",u,d),` ${g}`)),a=s("div"),c=s("span",
{role:"status"}),i=-1,p=g=>{let u=Math.min(Math.max(0,g-1),n.length-1);if(i===u-u%A)return;i=u-u%A;let d=n.slice(i,i+A);
c.textContent=` Columns ${i+1} to ${i+d.length} of ${n.length.toLocaleString("en")} `,a.replaceChildren(...Je(d,t))},l=(g,u)=>O(
g,()=>n[i+u]&&T({columns:String(i+u+1)}));return{section:s("section",{id:"grid"},s("h2",{},"Hosts by tasks"),s("p",{className:"\
legend"},...o),n.length<e.length&&s("p",{className:"place"},"Hosts that fared alike share a column."),n.length>A&&s("p",
{},l("Previous",-A),c,l("Next",A)),a),turnTo:p}}function ze(e,t){let n=new Map,[r,o]=[new Uint8Array(t.length),new TextDecoder];
for(let a of e){for(let l=0;l<r.length;l++)r[l]=t[l]?.codes[a]??0;let c=o.decode(r),i=e.length<=Ve?String(a):$(a)+c,p=n.
get(i)??{hosts:[],rank:qe(r,I(a))};p.hosts.push(a),n.set(i,p)}return[...n.values()].sort((a,c)=>a.rank-c.rank||c.hosts.length-
a.hosts.length).map(a=>a.hosts)}function qe(e,t){let n=G.findIndex(r=>e.includes(h[r]));return(n<0?G.length:n)+(t?0:100)}
function Je(e,t){let n=e.map(p=>{let[l=0]=p,f=p.length>1?M(p.length,"host"):k(l),g=I(l)?`${f} \xB7 ${$(l)}`:f;return s("\
th",{scope:"col"},O(g,()=>p.length>1?K(p):T({host:f}),I(l)?"bad":""))}),r=p=>s("tr",{},s("th",{scope:"row",title:`${p.play}\
: ${p.name}`},p.name,se(p)),s("td",{className:"time"},H(p.duration)),...e.map(([l=0])=>V("td",j(p,l),p))),o=s("tbody"),a=x(
t,Ge,r,o),c=s("thead",{},s("tr",{},s("th",{scope:"col"},"Task"),s("th",{scope:"col"},"Time"),...n));return[s("div",{className:"\
scroll",tabIndex:0,role:"region",ariaLabel:"Hosts by tasks"},s("table",{},c,o)),a]}var Qe={"+":"added","-":"removed","@":"place"};function oe({caption:e,text:t,isDiff:n},r=[]){let o=()=>t.split(/(?<=\n)/).
map(c=>s("span",{className:Qe[c[0]??""]??""},c)),a=[e,r.length>0&&`on ${he(r.map(k),W)}`].filter(Boolean).join(" ");return s(
"div",{},a!==""&&s("p",{className:"place"},a),t!==""&&(n?s("pre",{className:"diff"},...o()):s("pre",{},t)))}function Ee(e){
let{topic:t,title:n,intro:r,table:o,entries:a,outro:c,isFolded:i}=e,p=s("div"),l=x(a,t==="failure"?4:25,g=>Ye(g,t),p),f=[
...r.map(g=>s("p",{},g)),Xe(o),p,l,c!==""&&s("p",{},c)];return i?s("details",{open:t==="change"||t==="rendered"},s("summ\
ary",{},s("h2",{},n)),...f):s("section",{},n!==""&&s("h2",{},n),...f)}function Xe([e,...t]){if(!e)return!1;let n=(a,c)=>s(
"tr",{},...c.map(i=>s(a,{},i))),r=s("tbody"),o=x(t,20,a=>n("td",a),r);return s("div",{className:"wide"},s("table",{className:"\
plain"},s("thead",{},n("th",e)),r),o)}var ae=({name:e,task:t})=>e!==""&&s("h3",{},e,se(y[t]));function Ye(e,t){let n=s("\
div"),r=x(e.excerpts,3,o=>oe(o,o.members),n);return s("article",{className:t},ae(e),s("p",{},e.members.length>0&&`${e.verb}\
 `,...re(e.members),L(e.places)),...e.remarks.map(o=>s("p",{},o)),n,r)}function Me(e){let t=new Map;return n=>(t.has(n)||t.set(n,e(n)),t.get(n))}var z=({name:e,play:t,places:n})=>[e,t,...n.map(({text:r})=>r)].join(`
`);function ce({task:e,name:t,remarks:n,places:r}){let o=y[e];return[o?z(o):t,...n,...r.map(({text:a})=>a)].join(`
`)}var le=({caption:e,text:t})=>`${e}
${t}`,ie=m.hosts.map(e=>e.toLowerCase());function Ze(e){let t=e.split(/\s+/).filter(Boolean);if(t.length<2)return t;let n=m.
sections.flatMap(o=>o.entries);return[...y.map(z),...n.flatMap(o=>[ce(o),...o.excerpts.map(le)])].some(o=>o.toLowerCase().
includes(e))?[e]:t}function et(e){let t=ie.includes(e),n=new RegExp(`(?<![a-z\\d])${e.replace(/[^a-z\d]/g,"\\$&")}(?![a-\
z\\d])`);return{inText:r=>t?n.test(r):r.includes(e),inName:r=>t?ie[r]===e:!!ie[r]?.includes(e)}}function Ne(e,t){let n=Ze(
e.trim().toLowerCase()).map(et),r=Me(o=>{let a=n.filter((c,i)=>o[i]==="0");return{isWhole:a.length===0,hosts:new Set(t.filter(
c=>a.every(({inName:i})=>i(c))))}});return o=>r(n.map(({inText:a})=>Number(a(o.toLowerCase()))).join(""))}var q={failed:{marks:[h.failed,h.unreachable,h.running,h.notified],topics:["failure","trouble","problem"]},changed:{marks:[
h.changed,h.withheld],topics:["change","rendered"]},rescued:{marks:[h.rescued],topics:["rescued","failure"]},unchecked:{
marks:[h.unchecked],topics:["unchecked"]}};function Le(e){let t=e.tasks.split(",").flatMap(d=>Object.hasOwn(q,d)&&q[d]||
[]),n=E.find(({outcome:d})=>d===e.outcome)?.members??m.hosts.map((d,b)=>b),r=m.hosts.includes(e.only)?[m.hosts.indexOf(e.
only)]:n,o=Ne(e.search,r),a=m.sections.map(d=>({...d,entries:d.entries.flatMap(b=>tt(b,o,e.file,d.topic==="refusal"))})),
[c,i]=nt(r,o,a),p=t.flatMap(d=>d.marks);t.length>0&&([c,i]=rt(c,i,p)),e.sort==="slowest"&&(i=i.toSorted((d,b)=>b.duration-
d.duration));let l=new Set([-1,...i.map(({number:d})=>d)]),f=r.length===m.hosts.length&&!e.search.trim()&&!e.file,g=a.some(
({topic:d,entries:b})=>d==="refusal"&&b.length>0),u=a.flatMap(d=>{if(d.topic==="refusal")return d.entries.length>0||g&&!d.
title?d:[];if(t.length===0&&f)return d;let b=t.length===0||t.some(({topics:w})=>w.includes(d.topic)),N=d.entries.filter(
({task:w})=>l.has(w));return b&&N.length>0?{...d,table:[],entries:N}:[]});return{hosts:c,tasks:i,sections:u}}function tt(e,t,n,r){
let[o,a]=[ce(e),P(e.hosts)],c=e.excerpts.filter(({path:u})=>!n||u===n).map(u=>{let{isWhole:d,hosts:b}=t(`${o}
${le(u)}`),N=u.hosts===""?a:P(u.hosts);return{excerpt:u,all:N,isWhole:d,fitting:N.filter(w=>b.has(w))}}),i=n?void 0:t(o),
p=new Set(c.flatMap(({fitting:u})=>u)),l=a.filter(u=>i?.hosts.has(u)||p.has(u)),f=c.flatMap(({excerpt:u,all:d,isWhole:b,
fitting:N})=>{let w=r?d.filter(Ie=>p.has(Ie)):N;return(d.length>0?w.length===0:!b)?[]:{...u,members:u.hosts===""&&w.length===
l.length?[]:w}});return l.length>0||f.length>0||a.length===0&&i?.isWhole?[{...e,members:l,excerpts:f}]:[]}function nt(e,t,n){
let r=n.flatMap(i=>i.entries),o=y.map(i=>t(z(i))),a=new Set(r.map(({task:i})=>i)),c=[new Set(r.flatMap(({members:i})=>i)),
...[...new Set([t(""),...o])].map(({hosts:i})=>i)];return[e.filter(i=>c.some(p=>p.has(i))),be.filter(({number:i})=>a.has(
i)||o[i]?.hosts.size)]}function rt(e,t,n){let r=new Uint8Array(128);for(let p of n)r[p]=1;let o=({codes:p},l)=>r[p[l]??0]===
1,a=n.includes(h.failed)?m.sections.filter(({topic:p})=>p==="failure"):[],c=new Set(a.flatMap(({entries:p})=>p.map(({task:l})=>l))),
i=t.filter(p=>c.has(p.number)||e.some(l=>o(p,l)));return[e.filter(p=>i.some(l=>o(l,p))),i]}var He=["ok","changed","unreachable","failed","skipped","rescued","ignored"];function Pe(e){let t=y.flatMap(c=>{let i=j(c,e);return i?[{task:c,mark:i}]:[]}),n=t.flatMap(({task:c,mark:i})=>c.turns.flatMap(
({at:p,attempt:l,marks:f})=>{let g=U(f,e),u=g===97?i:F(g);return u?[{at:p,task:c,mark:u,heading:`Play: ${c.play}${l>1?`,\
 attempt ${l}`:""}`}]:[]})),r=new Set(n.map(({task:c})=>c)),[o,a]=[!0,!1].map(c=>t.filter(({mark:i})=>i==="notified"===c));
return[...n.sort((c,i)=>c.at-i.at),...(a??[]).filter(({task:c})=>!r.has(c)).map(c=>({...c,heading:`Play: ${c.task.play},\
 in no recorded order`})),...(o??[]).map(c=>({...c,heading:"Handlers that never ran"}))]}var ve=["failure","refusal","trouble","problem","affected"],ot=["rescued","handled"],at={failure:["failed","unreachable",
"rescued"],rescued:["rescued"],handled:["ignored","failed","unreachable"],change:["changed","withheld","failed","rescued",
"ignored"],unchecked:["unchecked","idle"]};function Ae(e){let t=Pe(e),n=m.sections.map(l=>({...l,entries:l.entries.filter(
({hosts:f})=>te(f,e))})),r=it(t,n,e),o=s("ol"),a=([l,f])=>lt(f,t[l-1]?.heading!==f.heading,r.get(f)??[]),c=x([...t.entries()],
300,a,o),i=m.counts[e]?.split(" ").map((l,f)=>`${He[f]}=${l}`),p=(l,f)=>s("article",{className:f},ae(l),L(l.places),...Ce(
l,e));R(`${k(e)}: ${$(e)}`,[s("p",{className:"place"},i?.join(" ")),...n.filter(({topic:l,entries:f})=>ve.includes(l)&&f.
length>0).map(({topic:l,title:f,entries:g})=>s("section",{},s("h3",{},f),...g.map(u=>p(u,l)))),t.length===0?"No task ran\
 here.":o,c])}function Ce({remarks:e,excerpts:t},n){return[...e.map(r=>s("p",{},r)),...t.filter(({hosts:r})=>r===""||te(
r,n)).map(r=>oe(r))]}function it(e,t,n){let r=new Map,o=new Set;for(let{topic:a,entries:c}of t)for(let i of c){let p=e.filter(
d=>d.task.number===i.task&&!(ot.includes(a)&&o.has(d))),l=ct(p,a),[f,g]=[l.at(-1),Ce(i,n)];if(!f||g.length===0)continue;
a==="failure"&&l.length===1&&o.add(f);let u=l.length>1&&s("p",{className:"place"},"From this or an earlier run of the ta\
sk:");r.set(f,[...r.get(f)??[],s("div",{className:"texts"},u,...g)])}return r}function ct(e,t){let n=e.filter(({mark:r})=>at[t]?.
includes(r));return t==="failure"?n.filter(({heading:r})=>r===n.at(-1)?.heading):n.length>0||ve.includes(t)?n:e}function lt({
task:e,mark:t,heading:n},r,o){return s("li",{},r&&s("h3",{},n),s("p",{},V("span",t,e),s("span",{className:"step"},` ${e.
name}: ${C(t,e)} `),L(e.places),s("span",{className:"place"},` \xB7 ${H(e.duration)} for all hosts`)),...o)}function $e(){if(m.bars.length===0)return!1;let e=s("div",{className:"timeline"}),t=x(m.bars,40,pt,e);return s("section",
{id:"timeline"},s("h2",{},"Timeline"),e,t)}function pt({label:e,start:t,duration:n,isBatch:r}){let o=c=>`${100*c/(m.duration||
1)}%`,a=s("span",{className:"bar"});return Object.assign(a.style,{left:o(t),width:o(n)}),s("div",{className:r?"batch":""},
s("span",{},e),s("span",{className:"track"},a),s("span",{className:"place"},`${H(n)}, from ${H(t)}`))}var Q=s("input",{type:"search",placeholder:"Search hosts, tasks or errors",ariaLabel:"Search"});Q.oninput=()=>v({search:Q.
value});function pe(e,t,n,r){let o=s("select",{ariaLabel:t,name:e,hidden:r.length===0,onchange:()=>v({[e]:o.value})},s("\
option",{value:""},n),...r.map(a=>s("option",{value:a},a)));return o}var _e=m.sections.flatMap(({topic:e,entries:t})=>e===
"rendered"?t:[]),mt=new Set(_e.flatMap(({excerpts:e})=>e.flatMap(({path:t})=>t||[]))),ut=new Set(_e.flatMap(({hosts:e})=>P(
e)).map(k)),Ue=[pe("outcome","Hosts by outcome","All hosts",E.map(({outcome:e})=>e)),pe("only","Host","Any host",[...ut].
sort()),pe("file","File","Any file",[...mt].sort())],dt=()=>me.flatMap(({name:e,box:t})=>t.checked?e:[]).join(),me=Object.
keys(q).map(e=>({name:e,box:s("input",{type:"checkbox",onchange:()=>v({tasks:dt()})})})),ue=s("input",{type:"checkbox",onchange:()=>T(
{sort:ue.checked?"slowest":""})}),Fe=s("span",{className:"place",role:"status"}),De=s("div"),Re="",J;function je(){let e=B(),
{host:t,columns:n,...r}=e,o=ne();m.hosts.includes(t)?Ae(m.hosts.indexOf(t)):o?Te(o):S.close(),Re!==JSON.stringify(r)&&ft(
e),Re=JSON.stringify(r),J?.turnTo(Number.parseInt(n,10)||1)}function ft(e){[Q.value,ue.checked]=[e.search,e.sort==="slow\
est"];for(let r of Ue)r.value=e[r.name];for(let{name:r,box:o}of me)o.checked=e.tasks.split(",").includes(r);let t=Le(e),
n=r=>t.sections.filter(o=>(o.isFolded&&o.topic!=="rendered")===r).map(Ee);J=m.tasks.length>0?Oe(t):void 0,Fe.textContent=
`${M(t.hosts.length,"host")}, ${M(t.tasks.length,"task")}`,De.replaceChildren(...n(!1),...J?[J.section]:[],...n(!0))}document.
title=`${m.label}: ${m.title}`;document.body.append(s("main",{},s("header",{className:m.tone},s("h1",{},s("span",{},`${m.
label}:`),` ${m.title}`),m.target.length>0&&s("p",{className:"target"},...m.target.map(e=>s("span",{},X(e)))),s("p",{className:"\
message"},m.headline),s("p",{className:"place"},`${m.facts.join(" \xB7 ")} `,m.help&&L([m.help])),m.notes.length>0&&s("u\
l",{},...m.notes.map(e=>s("li",{},e)))),we(),s("div",{className:"controls",role:"search"},Q,...Ue,...m.tasks.length>0?[...me.
map(({name:e,box:t})=>s("label",{},t,` ${e}`)),s("label",{},ue," slowest first"),Fe]:[]),De,$e()));S.onclose=()=>!S.open&&
(B().host||ne())&&T({host:""});addEventListener("popstate",je);je();})();
