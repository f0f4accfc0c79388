// Every screen, at both sizes and in both languages. node browser/screenshots.js FOLDER

import { RULES, launch, phone, serve } from "./support.js";

const server = await serve();
const browser = await launch();
const folder = process.argv[2];
for (const [locale, width, height, colorScheme] of [
  ["en", 360, 640, "light"],
  ["ja", 360, 640, "dark"],
  ["en", 1100, 640, "dark"],
  ["ja", 1100, 640, "light"],
]) {
  const page = await phone(browser, server.url, { locale, colorScheme, viewport: { width, height } });
  const ask = (request, path = "api") =>
    page.evaluate(
      async ([body, path]) => (await fetch(path, { method: "POST", body })).json(),
      [JSON.stringify(request), path],
    );
  const play = async (terms, actions) => {
    let game = await ask({
      type: "new",
      rules: RULES,
      level: "master",
      seat: "first",
      secret: "017",
      seed: "4",
      ...terms,
    });
    for (const action of actions) game = await ask({ type: "act", id: game.id, step: game.step, action });
    return game.id;
  };
  const over = await play({}, ["012", "345", "120", "678", "resign"]);
  const items = await play({ kit: "double,highlow,change" }, ["highlow", "012"]);
  const long = await play({ rules: { ...RULES, digits: 5 }, secret: "01789", level: "casual" }, ["01234", "56780"]);
  const game = await play({}, ["012", "345", "678"]);
  const room = await ask({ name: "Aki", rules: RULES }, "api/rooms");
  await page.evaluate(
    (rules) =>
      localStorage.setItem(
        "numeron-1:advisor",
        JSON.stringify({ rules, kit: [], rows: ["012=1-1", "them: 012=2-0", "034=0-1", "them: 345=0-0"] }),
      ),
    RULES,
  );
  const screens = {
    home: "",
    new: "new",
    game: `game/${game}`,
    items: `game/${items}`,
    long: `game/${long}`,
    over: `game/${over}`,
    review: `review/${over}`,
    room: `room/${room.id}`,
    friend: "friend",
    advisor: "advisor",
    puzzle: "puzzle",
    explorer: "explorer/3/0-1",
    lesson: "lesson/3",
    history: "history",
  };
  for (const [name, path] of Object.entries(screens)) {
    await page.goto(`${server.url}/?${name}#/${path}`, { waitUntil: "networkidle" });
    await page.screenshot({ path: `${folder}/${name}-${locale}-${width}.png` });
  }
}
await Promise.all([server.stop(), browser.close()]);
