"use strict";var import_node_child_process=require("node:child_process"),import_node_fs=require("node:fs"),[variables="",file="",...args]=process.
argv.slice(2),SIGNALS=["SIGINT","SIGTERM","SIGQUIT"],whoWeAre=Object.entries(process.env).filter(([name])=>/^(?:USER|LOGNAME|SHELL|MAIL|SUDO_\w+)$/.
test(name)),env={...JSON.parse((0,import_node_fs.readFileSync)(variables,"utf8")),...Object.fromEntries(whoWeAre)};for(let signal of SIGNALS)
process.on(signal,()=>{});(0,import_node_child_process.spawn)(file,args,{env,stdio:"inherit"}).on("exit",(code,signal)=>{
process.exitCode=code??1;for(let each of SIGNALS)process.removeAllListeners(each);signal&&process.kill(process.pid,signal)});
