"use strict";(()=>{function n(e,t={},...s){let o=Object.assign(document.createElement(e),t);for(let a of s)a&&o.append(a);return o}function k(e,t,s=""){
return n("button",{type:"button",className:s,onclick:t},e)}function N(e){let t=e.flatMap(({text:s,url:o},a)=>[a>0&&", fr\
om ",o?n("a",{href:o,target:"_blank",rel:"noreferrer"},s):s]);return n("span",{className:"place"},...t)}function x(e,t,s,o){
let a=0,i=()=>{let c=e.slice(a,a+t).map(s);return a+=c.length,o.append(...c),r.textContent=`Show more (${(e.length-a).toLocaleString(
"en")} left)`,r.hidden=a===e.length,c[0]},r=k("",()=>Object.assign(i()??r,{tabIndex:-1}).focus(),"more");return i(),r}var S=n(
"dialog",{ariaLabel:"Hosts"});function P(e,t){let s=k("Close",()=>S.close(),"close");S.replaceChildren(n("header",{},n("\
h2",{},e),s),n("div",{},...t)),S.isConnected||document.body.append(S),S.open||S.showModal(),s.focus()}var W={running:"x",failed:"f",unreachable:"u",notified:"n",rescued:"r",ignored:"i",changed:"c",withheld:"w",unchecked:"k",
ok:"o",idle:"p",skipped:"s"},Q="-",h=Object.fromEntries(Object.entries(W).map(([e,t])=>[e,t.charCodeAt(0)])),xe=new Uint8Array(
128);for(let[e,t]of Object.values(h).reverse().entries())xe[t]=e+1;var X=Object.keys(W);function K(e,t,s){let o=0;for(let[,a=Q,i]of e.matchAll(/(\D)(\d*)/g)){let r=Math.min(o+Number(i||1),t);if(a!==Q)for(;o<r;)
s(o++,a.charCodeAt(0));o=r}}function Y(e,t){let s=new Uint8Array(t);return K(e,t,(o,a)=>{s[o]=a}),s}var Z=e=>X.filter(t=>e.
includes(W[t]));var ee=e=>X.find(t=>h[t]===e);function te(e,t=5,s=o=>o){let o=e.slice(0,t).map(s);return e.length>t?`${o.join(", ")} and ${e.length-t} more`:o.join(",\
 ")}function w(e){if(e<59.95)return`${Number(e.toFixed(1))}s`;let t=Math.round(e),s=Math.floor(t/60);return s<60?`${s}m ${t%
60}s`:`${Math.floor(s/60)}h ${s%60}m`}var p=JSON.parse(document.getElementById("data")?.textContent??""),M=p.tasks.map((e,t)=>({...e,number:t,codes:Y(e.marks,
p.hosts.length),entries:[]}));for(let e of p.sections.flatMap(({entries:t})=>t))M[e.task]?.entries.push(e);var R={failed:{
sign:"\u2715",name:"failed"},unreachable:{sign:"!",name:"unreachable"},running:{sign:"\u2026",name:"running when it stop\
ped"},notified:{sign:"N",name:"notified, never run"},rescued:{sign:"R",name:"rescued"},ignored:{sign:"I",name:"ignored"},
unchecked:{sign:"?",name:"unchecked"},changed:{sign:"\u0394",name:"changed"},withheld:{sign:"W",name:"not applied"},ok:{
sign:"\u2713",name:"ok"},idle:{sign:"\u25CB",name:"skipped by check mode"},skipped:{sign:"\u2013",name:"skipped"}},L=(e,t)=>ee(
e.codes[t]??0);function v(e){let t=[];return K(e,p.hosts.length,s=>t.push(s)),t}var H=(e,{isPreview:t})=>e==="changed"&&
t?"would change":R[e].name,E=p.groups.map(e=>({...e,members:v(e.hosts)})),ne=new Map(E.flatMap(e=>e.members.map(t=>[t,e]))),
A=e=>ne.get(e)?.outcome??"",U=e=>ne.get(e)?.isBad??!1,b=e=>p.hosts[e]??"",O=(e,t)=>`${e.toLocaleString("en")} ${t}${e===
1?"":"s"}`;var Se=["search","outcome","tasks","sort","host"];function _(){let e=new URLSearchParams(location.hash.slice(1));return Object.
fromEntries(Se.map(t=>[t,e.get(t)??""]))}function y(e){let t=_(),s=`#${new URLSearchParams(Object.entries({...t,...e}).filter(
([,o])=>o))}`;history[e.search&&t.search?"replaceState":"pushState"](null,"",s),dispatchEvent(new Event("popstate"))}var oe=5,j=e=>k(b(e),()=>y({host:b(e)}),"host");function C(e,t=O(e.length,"host")){let s=n("textarea",{readOnly:!0,rows:2,
ariaLabel:"For limit",value:e.map(b).join(",")}),o=k("Copy for limit",()=>{s.select(),navigator.clipboard?.writeText(s.value).
catch(()=>{})}),a=n("div");P(t,[s,n("p",{},o),a,x(e,200,j,a)])}function se(){let e=E.map(({icon:t,outcome:s,members:o})=>n(
"li",{},n("strong",{},`${t} ${s} (${o.length}): `),...o.slice(0,oe).map(j),k(o.length>oe?"List or copy all":"Copy",()=>C(
o,`${s} (${o.length})`),"host quiet")));return n("ul",{id:"outcomes"},...e)}var $=30,ye=250,Te=20,D=Object.keys(R);function I(e,t,s){let[o,a]=t?[R[t].sign,H(t,s)]:["","did not run"];return n(e,{className:t?
`mark mark-${t}`:"mark",title:a,ariaLabel:a},o)}function re({hosts:e,tasks:t}){let s=n("section",{id:"grid"},n("h2",{},"\
Hosts by tasks"));if(e.length===0||t.length===0)return n("section",{},n("p",{},"No task ran, or none matches."));let o=Oe(
e,t),a=t.flatMap(d=>Z(d.marks).map(f=>[H(f,d),{mark:f,task:d}])),i=[...new Map(a)].sort(([,d],[,f])=>D.indexOf(d.mark)-D.
indexOf(f.mark)).map(([d,{mark:f,task:T}])=>n("span",{},I("span",f,T),` ${d}`)),r=n("div"),c=n("span",{role:"status"}),l=0,
u=d=>{l=Math.min(Math.max(0,l+d),o.length-1-(o.length-1)%$);let f=o.slice(l,l+$);c.textContent=` Columns ${l+1} to ${l+f.
length} of ${o.length.toLocaleString("en")} `,r.replaceChildren(...Me(f,t))};return u(0),s.append(n("p",{className:"lege\
nd"},...i)),o.length<e.length&&s.append(n("p",{className:"place"},"Hosts that fared alike share a column.")),o.length>$&&
s.append(n("p",{},k("Previous",()=>u(-$)),c,k("Next",()=>u($)))),s.append(r),s}function Oe(e,t){let s=new Map,[o,a]=[new Uint8Array(
t.length),new TextDecoder];for(let i of e){for(let u=0;u<o.length;u++)o[u]=t[u]?.codes[i]??0;let r=a.decode(o),c=e.length<=
Te?String(i):A(i)+r,l=s.get(c)??{hosts:[],rank:we(o,U(i))};l.hosts.push(i),s.set(c,l)}return[...s.values()].sort((i,r)=>i.
rank-r.rank||r.hosts.length-i.hosts.length).map(i=>i.hosts)}function we(e,t){let s=D.findIndex(o=>e.includes(h[o]));return(s<
0?D.length:s)+(t?0:100)}function Me(e,t){let s=e.map(l=>{let[u=0]=l,d=l.length>1?O(l.length,"host"):b(u),f=U(u)?`${d} \xB7 ${A(
u)}`:d;return n("th",{scope:"col"},k(f,()=>l.length>1?C(l):y({host:d}),U(u)?"bad":""))}),o=l=>n("tr",{},n("th",{scope:"r\
ow",title:`${l.play}: ${l.name}`},l.name),n("td",{className:"time"},w(l.duration)),...e.map(([u=0])=>I("td",L(l,u),l))),
a=n("tbody"),i=x(t,ye,o,a),r=n("thead",{},n("tr",{},n("th",{scope:"col"},"Task"),n("th",{scope:"col"},"Time"),...s));return[
n("div",{className:"scroll",tabIndex:0,role:"region",ariaLabel:"Hosts by tasks"},n("table",{},r,a)),i]}var G=5,Ee={"+":"added","-":"removed","@":"place"};function V({caption:e,text:t,isDiff:s},o=[]){let a=()=>t.split(/(?<=\n)/).
map(r=>n("span",{className:Ee[r[0]??""]??""},r)),i=[e,o.length>0&&`on ${te(o.map(b),G)}`].filter(Boolean).join(" ");return n(
"div",{},i!==""&&n("p",{className:"place"},i),t!==""&&(s?n("pre",{className:"diff"},...a()):n("pre",{},t)))}function ae(e,t){
let{topic:s,title:o,intro:a,table:i,entries:r,outro:c,isFolded:l}=e,u=n("div"),d=x(r,s==="failure"?4:25,T=>ve(T,s,t),u),
f=[...a.map(T=>n("p",{},T)),Ne(i),u,d,c!==""&&n("p",{},c)];return l?n("details",{open:s==="change"},n("summary",{},n("h2",
{},o)),...f):n("section",{},o!==""&&n("h2",{},o),...f)}function Ne([e,...t]){if(!e)return!1;let s=(i,r)=>n("tr",{},...r.
map(c=>n(i,{},c))),o=n("tbody"),a=x(t,20,i=>s("td",i),o);return n("div",{},n("table",{className:"plain"},n("thead",{},s(
"th",e)),o),a)}function ve(e,t,{among:s}){let o=s(e.hosts),a=n("div"),i=x(e.excerpts,3,r=>V(r,s(r.hosts)),a);return n("a\
rticle",{className:t},e.name!==""&&n("h3",{},e.name),n("p",{},o.length>0&&`${e.verb} `,...o.slice(0,G).map(j),o.length>G&&
k(`all ${O(o.length,"host")}`,()=>C(o),"host"),N(e.places)),...e.remarks.map(r=>n("p",{},r)),a,i)}var F={failed:{marks:[h.failed,h.unreachable,h.running,h.notified],topics:["failure","problem","mistake"]},changed:{marks:[
h.changed,h.withheld],topics:["change","refusal"]},rescued:{marks:[h.rescued],topics:["rescued","failure"]},unchecked:{marks:[
h.unchecked],topics:["unchecked"]}};function ie(e){let t=e.tasks.split(",").flatMap(m=>Object.hasOwn(F,m)&&F[m]||[]),s=E.
find(({outcome:m})=>m===e.outcome)?.members??p.hosts.map((m,g)=>g),{hosts:o,words:a}=Le(e.search.trim().toLowerCase(),s),
i=m=>a.every(g=>m.join(`
`).toLowerCase().includes(g)),r=M.filter(m=>a.length===0||i(ce(m)));t.length>0&&([o,r]=He(o,r,t.flatMap(({marks:m})=>m))),
e.sort==="slowest"&&(r=r.toSorted((m,g)=>g.duration-m.duration));let c=new Set(o),l=m=>v(m).filter(g=>c.has(g)),u=m=>m===
""||o.length===p.hosts.length||l(m).length>0,d=new Set(r.map(({number:m})=>m)),f=({entries:m})=>m.filter(g=>(g.task<0?i(
le(g)):d.has(g.task))&&u(g.hosts)).map(g=>({...g,excerpts:g.excerpts.filter(ke=>u(ke.hosts))})),T=o.length===p.hosts.length&&
r.length===M.length&&a.length===0,be=p.sections.filter(({topic:m})=>t.length===0||t.some(({topics:g})=>g.includes(m))).map(
m=>T?m:{...m,table:[],entries:f(m)}).filter(({entries:m})=>T||m.length>0);return{hosts:o,tasks:r,sections:be,among:l}}function Le(e,t){
let s=t,o=[];for(let i of e.split(/\s+/).filter(Boolean)){let r=s.filter(l=>b(l).toLowerCase().includes(i)),c=r.filter(l=>b(
l).toLowerCase()===i);r.length>0?s=c.length>0?c:r:o.push(i)}return o.length>0&&M.some(i=>ce(i).join(`
`).toLowerCase().includes(e))?{hosts:t,words:[e]}:{hosts:s,words:o}}var le=({name:e,remarks:t,excerpts:s})=>[e,...t,...s.
flatMap(({caption:o,text:a})=>[o,a])],ce=({name:e,play:t,places:s,entries:o})=>[e,t,...s.map(({text:a})=>a),...o.flatMap(
le)];function He(e,t,s){let o=new Uint8Array(128);for(let l of s)o[l]=1;let a=({codes:l},u)=>o[l[u]??0]===1,i=s.includes(
h.failed)?p.sections.filter(({topic:l})=>l==="failure"):[],r=new Set(i.flatMap(({entries:l})=>l.map(({task:u})=>u))),c=t.
filter(l=>r.has(l.number)||e.some(u=>a(l,u)));return[e.filter(l=>c.some(u=>a(u,l))),c]}var pe=["ok","changed","unreachable","failed","skipped","rescued","ignored"];function me(e){let t=M.filter(r=>L(r,e)),s=n("ol"),o=x([...t.entries()],300,([r,c])=>Ae(c,e,t[r-1]?.play!==c.play),s),a=p.
counts[e]?.split(" ").map((r,c)=>`${pe[c]}=${r}`),i=p.sections.filter(({topic:r})=>r==="affected").flatMap(({entries:r})=>r.
filter(({hosts:c})=>v(c).includes(e)));P(`${b(e)}: ${A(e)}`,[n("p",{className:"place"},a?.join(" ")),...i.map(({name:r,remarks:c})=>n(
"p",{},`${r} is affected; ${c.join("; ")}`)),t.length===0?"No task ran here.":s,o])}function Ae(e,t,s){let o=L(e,t),a=({
hosts:r})=>r===""||v(r).includes(t),i=e.entries.filter(a);return n("li",{},s&&n("h3",{},`Play: ${e.play}`),n("p",{},I("s\
pan",o,e),` ${e.name}: ${o&&H(o,e)} `,N(e.places),n("span",{className:"place"},` \xB7 ${w(e.duration)} for all hosts`)),
...i.flatMap(({remarks:r})=>r.map(c=>n("p",{},c))),...i.flatMap(({excerpts:r})=>r.filter(a).map(c=>V(c))))}function ue(){if(p.bars.length===0)return!1;let e=n("div",{className:"timeline"}),t=x(p.bars,40,Ce,e);return n("section",
{id:"timeline"},n("h2",{},"Timeline"),e,t)}function Ce({label:e,start:t,duration:s,isBatch:o}){let a=r=>`${100*r/(p.duration||
1)}%`,i=n("span",{className:"bar"});return Object.assign(i.style,{left:a(t),width:a(s)}),n("div",{className:o?"batch":""},
n("span",{title:e},e),n("span",{className:"track"},i),n("span",{className:"place"},`${w(s)}, from ${w(t)}`))}var $e={good:"\u2713",bad:"\u2715",stopped:"\u25A0",unsure:"?",neutral:"\u25A4"},B=n("input",{type:"search",placeholder:"\
Search hosts, tasks or errors",ariaLabel:"Search"});B.oninput=()=>y({search:B.value});var J=n("select",{ariaLabel:"Hosts\
 by outcome",onchange:()=>y({outcome:J.value})},n("option",{value:""},"All hosts"),...E.map(e=>n("option",{value:e.outcome},
e.outcome))),Pe=()=>q.flatMap(({name:e,box:t})=>t.checked?e:[]).join(),q=Object.keys(F).map(e=>({name:e,box:n("input",{type:"\
checkbox",onchange:()=>y({tasks:Pe()})})})),z=n("input",{type:"checkbox",onchange:()=>y({sort:z.checked?"slowest":""})}),
ge=n("span",{className:"place",role:"status"}),fe=n("div"),de="";function he(){let e=_(),{host:t,...s}=e;if(p.hosts.includes(
t)?me(p.hosts.indexOf(t)):S.close(),de===JSON.stringify(s))return;de=JSON.stringify(s),[B.value,J.value,z.checked]=[e.search,
e.outcome,e.sort==="slowest"];for(let{name:i,box:r}of q)r.checked=e.tasks.split(",").includes(i);let o=ie(e),a=i=>o.sections.
filter(r=>r.isFolded===i).map(r=>ae(r,o));ge.textContent=`${O(o.hosts.length,"host")}, ${O(o.tasks.length,"task")}`,fe.replaceChildren(
...a(!1),...p.tasks.length>0?[re(o)]:[],...a(!0))}document.title=`${p.label}: ${p.title}`;document.body.append(n("main",
{},n("header",{className:p.tone},n("h1",{},`${$e[p.tone]} ${p.label}: ${p.title}`),n("p",{className:"message"},p.headline),
n("p",{className:"place"},`${p.facts.join(" \xB7 ")} `,p.help&&N([p.help])),p.notes.length>0&&n("ul",{},...p.notes.map(e=>n(
"li",{},e)))),se(),n("div",{className:"controls",role:"search"},B,J,...q.map(({name:e,box:t})=>n("label",{},t,` ${e}`)),
n("label",{},z," slowest first"),ge),fe,ue()));S.onclose=()=>!S.open&&_().host&&y({host:""});addEventListener("popstate",
he);he();})();
