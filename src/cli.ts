#!/usr/bin/env node
import { runCommand } from "./cli/command.ts";

void runCommand(process.argv.slice(2), __dirname);
