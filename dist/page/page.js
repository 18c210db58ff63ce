"use strict";(()=>{function r(e,t={},...n){let s=Object.assign(document.createElement(e),t);for(let o of n)o&&s.append(o);return s}function g(e,t,n=""){
return r("button",{type:"button",className:n,onclick:t},e)}function E(e){let t=e.flatMap(({text:n,url:s},o)=>[o>0&&", fr\
om ",s?r("a",{href:s,target:"_blank",rel:"noreferrer"},n):n]);return r("span",{className:"place"},...t)}function b(e,t,n,s){
let o=0,a=()=>{let c=e.slice(o,o+t).map(n);return o+=c.length,s.append(...c),i.textContent=`Show more (${(e.length-o).toLocaleString(
"en")} left)`,i.hidden=o===e.length,c[0]},i=g("",()=>Object.assign(a()??i,{tabIndex:-1}).focus(),"more");return a(),i}var F={running:"x",failed:"f",unreachable:"u",notified:"n",rescued:"r",ignored:"i",changed:"c",withheld:"w",unchecked:"k",
ok:"o",idle:"p",skipped:"s"},I="-",p=Object.fromEntries(Object.entries(F).map(([e,t])=>[e,t.charCodeAt(0)])),ee=new Uint8Array(
128);for(let[e,t]of Object.values(p).reverse().entries())ee[t]=e+1;var U=Object.keys(F);function v(e,t,n){let s=0;for(let[,o=I,a]of e.matchAll(/(\D)(\d*)/g)){let i=Math.min(s+Number(a||1),t);if(o!==I)for(;s<i;)
n(s++,o.charCodeAt(0));s=i}}function j(e,t){let n=new Uint8Array(t);return v(e,t,(s,o)=>{n[s]=o}),n}var P=e=>U.filter(t=>e.
includes(F[t]));var _=e=>U.find(t=>p[t]===e);var m=JSON.parse(document.getElementById("data")?.textContent??""),T=m.tasks.map((e,t)=>({...e,number:t,codes:j(e.marks,
m.hosts.length),findings:[]}));for(let e of m.findings)T[e.task]?.findings.push(e);var y={failed:{sign:"\u2715",name:"fa\
iled"},unreachable:{sign:"!",name:"unreachable"},running:{sign:"\u2026",name:"running when it stopped"},notified:{sign:"\
N",name:"notified, never run"},rescued:{sign:"R",name:"rescued"},ignored:{sign:"I",name:"ignored"},unchecked:{sign:"?",name:"\
unchecked"},changed:{sign:"\u0394",name:m.checkMode?"would change":"changed"},withheld:{sign:"W",name:"not applied"},ok:{
sign:"\u2713",name:"ok"},idle:{sign:"\u25CB",name:"skipped by check mode"},skipped:{sign:"\u2013",name:"skipped"}},w=(e,t)=>_(
e.codes[t]??0);function x(e){let t=[];return v(e,m.hosts.length,n=>t.push(n)),t}var te={incomplete:"cut short"},ne=new Map(
Object.entries(m.states).flatMap(([e,t])=>x(t).map(n=>[n,te[e]??e]))),k=e=>ne.get(e)??"ok",M=e=>m.hosts[e]??"",u=(e,t)=>`${e.
toLocaleString("en")} ${t}${e===1?"":"s"}`;var D=5,se={"+":"added","-":"removed","@":"place"};function A({kind:e,text:t}){if(e!=="diff")return t!==""&&r("pre",{},t);
let n=t.split(/(?<=\n)/).map(s=>r("span",{className:se[s[0]??""]??""},s));return r("pre",{className:"diff"},...n)}function B(e,t,n,s){
if(t.length===0)return!1;let o=r("div"),a=b(t,n,i=>re(i,s),o);return r("section",{},r("h2",{},`${e} (${t.length.toLocaleString(
"en")})`),o,a)}function re(e,t){let[n,s]=[T[e.task],x(e.hosts)],o=s.slice(0,D).map(a=>g(M(a),()=>t([a]),"host"));return r(
"article",{className:e.kind},r("h3",{},r("span",{className:"label"},e.label)," ",n?.name),r("p",{},...o,s.length>D&&g(`a\
ll ${u(s.length,"host")}`,()=>t(s),"host"),E(n?.places??[])),A(e))}var S=30,oe=250,ae=20,C=Object.keys(y);function $(e,t){let{sign:n,name:s}=t?y[t]:{sign:"",name:"did not run"};return r(e,
{className:t?`mark mark-${t}`:"mark",title:s,ariaLabel:s},n)}function K({hosts:e,tasks:t},n){let s=r("section",{id:"grid"},
r("h2",{},"Hosts by tasks"));if(e.length===0||t.length===0)return r("section",{},r("p",{},"No task ran, or none matches."));
let o=ie(e,t),a=new Set(t.flatMap(({marks:f})=>P(f))),i=C.filter(f=>a.has(f)).map(f=>r("span",{},$("span",f),` ${y[f].name}`)),
c=r("div"),d=r("span",{role:"status"}),l=0,h=f=>{l=Math.min(Math.max(0,l+f),o.length-1-(o.length-1)%S);let N=o.slice(l,l+
S);d.textContent=` Columns ${l+1} to ${l+N.length} of ${o.length.toLocaleString("en")} `,c.replaceChildren(...le(N,t,n))};
return h(0),s.append(r("p",{className:"legend"},...i)),o.length<e.length&&s.append(r("p",{className:"place"},"Hosts that\
 fared alike share a column.")),o.length>S&&s.append(r("p",{},g("Previous",()=>h(-S)),d,g("Next",()=>h(S)))),s.append(c),
s}function ie(e,t){let n=new Map,[s,o]=[new Uint8Array(t.length),new TextDecoder];for(let a of e){for(let l=0;l<s.length;l++)
s[l]=t[l]?.codes[a]??0;let i=o.decode(s),c=e.length<=ae?String(a):k(a)+i,d=n.get(c)??{hosts:[],rank:ce(s,k(a))};d.hosts.
push(a),n.set(c,d)}return[...n.values()].sort((a,i)=>a.rank-i.rank||i.hosts.length-a.hosts.length).map(a=>a.hosts)}function ce(e,t){
let n=C.findIndex(s=>e.includes(p[s]));return(n<0?C.length:n)+(t==="ok"?100:0)}function le(e,t,n){let s=e.map(l=>{let[h=0]=l,
f=l.length>1?u(l.length,"host"):M(h),N=k(h)==="ok"?f:`${f} \xB7 ${k(h)}`;return r("th",{scope:"col",title:N},g(N,()=>n(l),
k(h)==="ok"?"":"bad"))}),o=l=>r("tr",{},r("th",{scope:"row",title:`${l.play}: ${l.name}`},l.name),...e.map(([h=0])=>$("t\
d",w(l,h)))),a=r("tbody"),i=b(t,oe,o,a),c=r("thead",{},r("tr",{},r("th",{scope:"col"},"Task"),...s));return[r("div",{className:"\
scroll",tabIndex:0,role:"region",ariaLabel:"Hosts by tasks"},r("table",{},c,a)),i]}var R={failed:[p.failed,p.unreachable,p.running,p.notified],changed:[p.changed,p.withheld],rescued:[p.rescued],unchecked:[
p.unchecked]},me={failure:"failed",handled:"rescued",diff:"changed",command:"unchecked"};function G(e,t){let[n,s]=[m.hosts.
map((i,c)=>c),T],o=[];for(let i of e.toLowerCase().split(/\s+/).filter(Boolean)){let c=n.filter(d=>M(d).toLowerCase().includes(
i));c.length>0?n=c:o.push(i)}let a=T.filter(i=>W(i).includes(e.trim().toLowerCase()));return o.length>0&&a.length>0?[n,s]=
[m.hosts.map((i,c)=>c),a]:s=T.filter(i=>o.every(c=>W(i).includes(c))),t.length>0&&([n,s]=de(n,s,t)),{hosts:n,tasks:s,findings:pe(
n,s,t)}}function W({name:e,play:t,places:n,findings:s}){return[e,t,...n.map(({text:a})=>a),...s.flatMap(({label:a,text:i})=>[
a,i])].join(`
`).toLowerCase()}function de(e,t,n){let s=new Uint8Array(128);for(let d of n.flatMap(l=>R[l]))s[d]=1;let o=({codes:d},l)=>s[d[l]??
0]===1,a=n.includes("failed"),i=({findings:d})=>a&&d.some(({kind:l})=>l==="failure"),c=t.filter(d=>i(d)||e.some(l=>o(d,l)));
return[e.filter(d=>a&&k(d)!=="ok"||c.some(l=>o(l,d))),c]}function pe(e,t,n){let[s,o]=[new Set(e),new Set(t.map(({number:i})=>i))],
a=({kind:i,label:c})=>n.length===0||c==="cause"&&n.includes("rescued")||n.includes(me[i])&&(i!=="handled"||c==="rescued");
return m.findings.filter(i=>o.has(i.task)&&a(i)&&(e.length===m.hosts.length||x(i.hosts).some(c=>s.has(c))))}var O=r("dialog",{ariaLabel:"Host"});function L(e){let[t=0]=e,n=e.length>1?u(e.length,"host"):`${M(t)}: ${k(t)}`,s=g("Cl\
ose",()=>O.close(),"close"),o=r(e.length>1?"div":"ol"),a=T.filter(d=>w(d,t)),i=e.length>1?b(e,200,d=>g(M(d),()=>L([d]),"\
host"),o):b(a,300,d=>ue(d,t),o),c=e.length===1&&a.length===0;O.replaceChildren(r("header",{},r("h2",{},n),s),c?"No task \
ran here.":o,i),O.isConnected||document.body.append(O),O.open||O.showModal(),s.focus()}function ue(e,t){let n=w(e,t),s=e.
findings.filter(({hosts:a})=>x(a).includes(t)),o=r("p",{},$("span",n),` ${e.name}: ${n&&y[n].name} `,E(e.places));return r(
"li",{},o,...s.map(A))}function H(e){if(e<59.95)return`${Number(e.toFixed(1))}s`;let t=Math.round(e),n=Math.floor(t/60);return n<60?`${n}m ${t%
60}s`:`${Math.floor(n/60)}h ${n%60}m`}function J(){if(m.bars.length===0)return!1;let e=r("div",{className:"timeline"}),t=b(m.bars,40,fe,e),n=m.attempts.map(({
hostCount:s,duration:o,recovered:a,remaining:i},c)=>{let d=`${u(a,"host")} recovered, ${u(i,"host")} not done`;return r(
"li",{},`Attempt ${c+1}: ${u(s,"host")} in ${H(o)}; ${d}.`)});return r("section",{},r("h2",{},"Timeline"),e,t,n.length>0&&
r("ul",{},...n))}function fe({label:e,start:t,duration:n,isBatch:s}){let o=i=>`${100*i/(m.duration||1)}%`,a=r("span",{className:"\
bar"});return Object.assign(a.style,{left:o(t),width:o(n)}),r("div",{className:s?"batch":""},r("span",{title:e},e),r("sp\
an",{className:"track"},a),r("span",{className:"place"},`${H(n)}, from ${H(t)}`))}var z={success:"\u2713 Passed",failure:"\u2715 Failed",cancelled:"\u25A0 Cancelled"},Q=r("input",{type:"search",placeholder:"\
Search hosts, tasks and messages",ariaLabel:"Search"}),V=Object.keys(R).map(e=>({name:e,box:r("input",{type:"checkbox"})})),
X=r("span",{className:"place",role:"status"}),Y=r("div");function Z(){let e=V.filter(({box:s})=>s.checked).map(({name:s})=>s),
t=G(Q.value,e),n=(s,o)=>B(s,t.findings.filter(({kind:a})=>a===o),o==="failure"?4:25,L);X.textContent=`${u(t.hosts.length,
"host")}, ${u(t.tasks.length,"task")}`,Y.replaceChildren(r("div",{},n("Failures","failure"),K(t,L),n("Commands that coul\
d not be previewed","command"),n("Diffs","diff"),n("Handled failures","handled")))}var q=m.status==="success"&&m.findings.
some(({kind:e})=>e==="command");document.title=`${z[m.status]}: ${m.title}`;document.body.append(r("main",{},r("header",
{className:q?"cancelled":m.status},r("h1",{},`${q?"? Partly previewed":z[m.status]}: ${m.title}`),r("p",{className:"mess\
age"},m.message),r("p",{className:"place"},m.facts.join(" \xB7 ")),m.notes.length>0&&r("ul",{},...m.notes.map(e=>r("li",
{},e))),m.faultDetail!==""&&r("pre",{},m.faultDetail)),r("div",{className:"controls",role:"search",oninput:Z},Q,...V.map(
({name:e,box:t})=>r("label",{},t,` ${e}`)),X),Y,J()));Z();})();
