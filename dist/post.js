"use strict";

// src/secrets/remove-folders.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var FOLDER_PREFIX = "play-";
function removeFolders(paths) {
  const isOurs = new RegExp(`^${FOLDER_PREFIX}[0-9a-f]{12}$`);
  for (const path of paths.filter((each) => isOurs.test((0, import_node_path.basename)(each)))) {
    (0, import_node_fs.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
  }
}

// src/post.ts
removeFolders(JSON.parse(process.env.STATE_folders || "[]"));
