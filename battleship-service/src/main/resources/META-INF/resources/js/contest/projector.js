import { startLanguageSwitch } from "../../common/language.js";
import { Scoreboard } from "./scoreboard.js";
import { texts } from "./texts.js";

startLanguageSwitch(texts);
addEventListener("hashchange", () => location.reload());

const [id, token] = location.hash.slice(1).split("/");
if (id) new Scoreboard({ id, token }).follow();
else location.replace("contest.html");
