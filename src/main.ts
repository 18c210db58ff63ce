import { runAction } from "./github/action.ts";

void runAction(__dirname);
