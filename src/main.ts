import { runAction } from "./action/action.ts";

void runAction(__dirname);
