"use strict";(()=>{function o(e,t={},...n){let s=Object.assign(document.createElement(e),t);for(let r of n)r&&s.append(r);return s}function f(e,t,n=""){
return o("button",{type:"button",className:n,onclick:t},e)}function w(e){let t=e.flatMap(({text:n,url:s},r)=>[r>0&&", fr\
om ",s?o("a",{href:s,target:"_blank",rel:"noreferrer"},n):n]);return o("span",{className:"place"},...t)}function b(e,t,n,s){
let r=0,a=()=>{let c=e.slice(r,r+t).map(n);return r+=c.length,s.append(...c),i.textContent=`Show more (${(e.length-r).toLocaleString(
"en")} left)`,i.hidden=r===e.length,c[0]},i=f("",()=>Object.assign(a()??i,{tabIndex:-1}).focus(),"more");return a(),i}var z={running:"x",failed:"f",unreachable:"u",notified:"n",rescued:"r",ignored:"i",changed:"c",withheld:"w",unchecked:"k",
ok:"o",idle:"p",skipped:"s"},v="-",Q=Object.fromEntries(Object.entries(z).map(([e,t])=>[e,t.charCodeAt(0)])),V=new Uint8Array(
128);for(let[e,t]of Object.values(Q).reverse().entries())V[t]=e+1;function A(e,t){let n=new Uint8Array(t),s=0;for(let[,r=v,a]of e.matchAll(/(\D)(\d*)/g)){let i=s+Number(a||1);r!==v&&n.fill(
r.charCodeAt(0),s,i),s=i}return n}var m=JSON.parse(document.getElementById("data")?.textContent??""),k=m.tasks.map((e,t)=>({...e,number:t,codes:A(e.marks,
m.hosts.length),findings:[]}));for(let e of m.findings)k[e.task]?.findings.push(e);var O={f:{sign:"\u2715",name:"failed"},
u:{sign:"!",name:"unreachable"},x:{sign:"\u2026",name:"running when it stopped"},n:{sign:"N",name:"notified, never run"},
r:{sign:"R",name:"rescued"},i:{sign:"I",name:"ignored"},k:{sign:"?",name:"unchecked"},c:{sign:"\u0394",name:m.checkMode?
"would change":"changed"},w:{sign:"W",name:"not applied"},o:{sign:"\u2713",name:"ok"},p:{sign:"\u25CB",name:"skipped by \
check mode"},s:{sign:"\u2013",name:"skipped"}},M=(e,t)=>String.fromCharCode(e.codes[t]||45);function S(e){let t=[],n=0;for(let[
,s,r]of e.matchAll(/(\D)(\d*)/g)){let a=n+Number(r||1);if(s!=="-")for(;n<a;)t.push(n++);n=a}return t}var X={incomplete:"\
cut short"},Y=new Map(Object.entries(m.states).flatMap(([e,t])=>S(t).map(n=>[n,X[e]??e]))),g=e=>Y.get(e)??"ok",T=e=>m.hosts[e]??
"",d=(e,t)=>`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`;var j=5,Z={"+":"added","-":"removed","@":"place"};function H({kind:e,text:t}){if(e!=="diff")return t!==""&&o("pre",{},t);
let n=t.split(/(?<=\n)/).map(s=>o("span",{className:Z[s[0]??""]??""},s));return o("pre",{className:"diff"},...n)}function R(e,t,n,s){
if(t.length===0)return!1;let r=o("div"),a=b(t,n,i=>ee(i,s),r);return o("section",{},o("h2",{},`${e} (${t.length.toLocaleString(
"en")})`),r,a)}function ee(e,t){let[n,s]=[k[e.task],S(e.hosts)],r=s.slice(0,j).map(a=>f(T(a),()=>t([a]),"host"));return o(
"article",{className:e.kind},o("h3",{},o("span",{className:"label"},e.label)," ",n?.name),o("p",{},...r,s.length>j&&f(`a\
ll ${d(s.length,"host")}`,()=>t(s),"host"),w(n?.places??[])),H(e))}var E=30,te=250,ne=20,C=Object.keys(O);function $(e,t){let{sign:n="",name:s="did not run"}=O[t]??{};return o(e,{className:`\
mark ${O[t]?t:""}`,title:s,ariaLabel:s},n)}function I({hosts:e,tasks:t},n){let s=o("section",{id:"grid"},o("h2",{},"Host\
s by tasks"));if(e.length===0||t.length===0)return o("section",{},o("p",{},"No task ran, or none matches."));let r=se(e,
t),i=C.filter(h=>t.some(({marks:x})=>x.includes(h))).map(h=>o("span",{},$("span",h),` ${O[h]?.name}`)),c=o("div"),p=o("s\
pan",{role:"status"}),l=0,u=h=>{l=Math.min(Math.max(0,l+h),r.length-1-(r.length-1)%E);let x=r.slice(l,l+E);p.textContent=
` Columns ${l+1} to ${l+x.length} of ${r.length.toLocaleString("en")} `,c.replaceChildren(...re(x,t,n))};return u(0),s.append(
o("p",{className:"legend"},...i)),r.length<e.length&&s.append(o("p",{className:"place"},"Hosts that fared alike share a \
column.")),r.length>E&&s.append(o("p",{},f("Previous",()=>u(-E)),p,f("Next",()=>u(E)))),s.append(c),s}function se(e,t){let n=new Map,
[s,r]=[new Uint8Array(t.length),new TextDecoder];for(let a of e){for(let l=0;l<s.length;l++)s[l]=t[l]?.codes[a]??0;let i=r.
decode(s),c=e.length<=ne?String(a):g(a)+i,p=n.get(c)??{hosts:[],rank:oe(i,g(a))};p.hosts.push(a),n.set(c,p)}return[...n.
values()].sort((a,i)=>a.rank-i.rank||i.hosts.length-a.hosts.length).map(a=>a.hosts)}function oe(e,t){let n=C.findIndex(s=>e.
includes(s));return(n<0?C.length:n)+(t==="ok"?100:0)}function re(e,t,n){let s=e.map(l=>{let[u=0]=l,h=l.length>1?d(l.length,
"host"):T(u),x=g(u)==="ok"?h:`${h} \xB7 ${g(u)}`;return o("th",{scope:"col",title:x},f(x,()=>n(l),g(u)==="ok"?"":"bad"))}),
r=l=>o("tr",{},o("th",{scope:"row",title:`${l.play}: ${l.name}`},l.name),...e.map(([u=0])=>$("td",M(l,u)))),a=o("tbody"),
i=b(t,te,r,a),c=o("thead",{},o("tr",{},o("th",{scope:"col"},"Task"),...s));return[o("div",{className:"scroll",tabIndex:0,
role:"region",ariaLabel:"Hosts by tasks"},o("table",{},c,a)),i]}var F={failed:"fuxn",changed:"cw",rescued:"r",unchecked:"k"},ae={failure:"failed",handled:"rescued",diff:"changed",command:"\
unchecked"};function D(e,t){let[n,s]=[m.hosts.map((i,c)=>c),k],r=[];for(let i of e.toLowerCase().split(/\s+/).filter(Boolean)){
let c=n.filter(p=>T(p).toLowerCase().includes(i));c.length>0?n=c:r.push(i)}let a=k.filter(i=>U(i).includes(e.trim().toLowerCase()));
return r.length>0&&a.length>0?[n,s]=[m.hosts.map((i,c)=>c),a]:s=k.filter(i=>r.every(c=>U(i).includes(c))),t.length>0&&([
n,s]=ie(n,s,t)),{hosts:n,tasks:s,findings:ce(n,s,t)}}function U({name:e,play:t,places:n,findings:s}){return[e,t,...n.map(
({text:a})=>a),...s.flatMap(({label:a,text:i})=>[a,i])].join(`
`).toLowerCase()}function ie(e,t,n){let s=new Uint8Array(128);for(let p of n.map(l=>F[l]).join(""))s[p.charCodeAt(0)]=1;
let r=({codes:p},l)=>s[p[l]??0]===1,a=n.includes("failed"),i=({findings:p})=>a&&p.some(({kind:l})=>l==="failure"),c=t.filter(
p=>i(p)||e.some(l=>r(p,l)));return[e.filter(p=>a&&g(p)!=="ok"||c.some(l=>r(l,p))),c]}function ce(e,t,n){let[s,r]=[new Set(
e),new Set(t.map(({number:i})=>i))],a=({kind:i,label:c})=>n.length===0||c==="cause"&&n.includes("rescued")||n.includes(ae[i])&&
(i!=="handled"||c==="rescued");return m.findings.filter(i=>r.has(i.task)&&a(i)&&(e.length===m.hosts.length||S(i.hosts).some(
c=>s.has(c))))}var y=o("dialog",{ariaLabel:"Host"});function L(e){let[t=0]=e,n=e.length>1?d(e.length,"host"):`${T(t)}: ${g(t)}`,s=f("Cl\
ose",()=>y.close(),"close"),r=o(e.length>1?"div":"ol"),a=k.filter(p=>M(p,t)!=="-"),i=e.length>1?b(e,200,p=>f(T(p),()=>L(
[p]),"host"),r):b(a,300,p=>le(p,t),r),c=e.length===1&&a.length===0;y.replaceChildren(o("header",{},o("h2",{},n),s),c?"No\
 task ran here.":r,i),y.isConnected||document.body.append(y),y.open||y.showModal(),s.focus()}function le(e,t){let n=M(e,
t),s=e.findings.filter(({hosts:a})=>S(a).includes(t)),r=o("p",{},$("span",n),` ${e.name}: ${O[n]?.name} `,w(e.places));return o(
"li",{},r,...s.map(H))}function N(e){if(e<59.95)return`${Number(e.toFixed(1))}s`;let t=Math.round(e),n=Math.floor(t/60);return n<60?`${n}m ${t%
60}s`:`${Math.floor(n/60)}h ${n%60}m`}function P(){if(m.bars.length===0)return!1;let e=o("div",{className:"timeline"}),t=b(m.bars,40,me,e),n=m.attempts.map(({
hostCount:s,duration:r,recovered:a,remaining:i},c)=>{let p=`${d(a,"host")} recovered, ${d(i,"host")} not done`;return o(
"li",{},`Attempt ${c+1}: ${d(s,"host")} in ${N(r)}; ${p}.`)});return o("section",{},o("h2",{},"Timeline"),e,t,n.length>0&&
o("ul",{},...n))}function me({label:e,start:t,duration:n,isBatch:s}){let r=i=>`${100*i/(m.duration||1)}%`,a=o("span",{className:"\
bar"});return Object.assign(a.style,{left:r(t),width:r(n)}),o("div",{className:s?"batch":""},o("span",{title:e},e),o("sp\
an",{className:"track"},a),o("span",{className:"place"},`${N(n)}, from ${N(t)}`))}var B={success:"\u2713 Passed",failure:"\u2715 Failed",cancelled:"\u25A0 Cancelled"},W=o("input",{type:"search",placeholder:"\
Search hosts, tasks and messages",ariaLabel:"Search"}),G=Object.keys(F).map(e=>({name:e,box:o("input",{type:"checkbox"})})),
J=o("span",{className:"place",role:"status"}),K=o("div");function q(){let e=G.filter(({box:s})=>s.checked).map(({name:s})=>s),
t=D(W.value,e),n=(s,r)=>R(s,t.findings.filter(({kind:a})=>a===r),r==="failure"?4:25,L);J.textContent=`${d(t.hosts.length,
"host")}, ${d(t.tasks.length,"task")}`,K.replaceChildren(o("div",{},n("Failures","failure"),I(t,L),n("Commands that coul\
d not be previewed","command"),n("Diffs","diff"),n("Handled failures","handled")))}var _=m.status==="success"&&m.findings.
some(({kind:e})=>e==="command");document.title=`${B[m.status]}: ${m.title}`;document.body.append(o("main",{},o("header",
{className:_?"cancelled":m.status},o("h1",{},`${_?"? Partly previewed":B[m.status]}: ${m.title}`),o("p",{className:"mess\
age"},m.message),o("p",{className:"place"},m.facts.join(" \xB7 ")),m.notes.length>0&&o("ul",{},...m.notes.map(e=>o("li",
{},e))),m.faultDetail!==""&&o("pre",{},m.faultDetail)),o("div",{className:"controls",role:"search",oninput:q},W,...G.map(
({name:e,box:t})=>o("label",{},t,` ${e}`)),J),K,P()));q();})();
