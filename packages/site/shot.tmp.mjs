import {chromium} from "playwright-core";
const b=await chromium.launch({executablePath:"/usr/bin/chromium",args:["--disable-gpu"]});
for(const a of process.argv.slice(2)){const [name,f,hash,w,scheme,sel]=a.split(",");const p=await b.newPage({viewport:{width:+w,height:w>500?900:800},colorScheme:scheme,offline:true});p.on("console",m=>console.log(name,m.text().slice(0,200)));p.on("pageerror",e=>console.log(name,e.message));await p.goto(`file:///tmp/shots/${f}.html${hash}`);await p.waitForTimeout(2500);if(sel)await p.locator(sel).first().evaluate(e=>e.scrollIntoView({block:"center"})).catch(()=>console.log("no",sel));await p.screenshot({path:`/tmp/shots/${name}.png`});}
await b.close();
