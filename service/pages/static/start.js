import { takeUpTheLanguage } from "./lib/choosing-a-language.js";

takeUpTheLanguage().then(() => import("./main.js"));
