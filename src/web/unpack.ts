import { inflateSync } from "fflate";

/** The page's script, deflated and in base 64. That halves the file. The build fills it in. */
declare const PACKED: string;

const text = atob(PACKED);
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
const script = document.createElement("script");
script.textContent = new TextDecoder().decode(inflateSync(bytes));
document.body.append(script);
