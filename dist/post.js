"use strict";var import_node_fs=require("node:fs"),import_node_path=require("node:path"),FOLDER_PREFIX="play-";function removeFolders(paths){
let isOurs=new RegExp(`^${FOLDER_PREFIX}[0-9a-f]{12}$`);for(let path of paths.filter(each=>isOurs.test((0,import_node_path.basename)(
each))))(0,import_node_fs.rmSync)(path,{recursive:!0,force:!0,maxRetries:3})}removeFolders(JSON.parse(process.env.STATE_folders||"[]"));
