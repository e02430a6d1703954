// The last of the script, reached only if all the rest has loaded and run.
//
// A page ends with a fallback that reloads it, followed by `</noscript>`. A plain noscript element
// would not help a phone whose script is on but broken, and a reload cannot be called off once the
// browser has read it. So the opening tag is written here, just before the browser gets that far.
document.write("<noscript>");
document.documentElement.classList.add("scripted");
// That class shows more controls, which the board has to make room for.
dispatchEvent(new Event("resize"));
