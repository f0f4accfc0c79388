// Every screen and prompt, and the way to it. Each way goes on from where the one before has left the page.

import { openGame } from "./phone.js";
import { RULES, visitor } from "./support.js";

const KIT = "double,highlow,change";
/** The longest and widest that are allowed. */
const NAMES = { en: ["W".repeat(24), "M".repeat(24)], ja: ["鷹".repeat(24), "龍".repeat(24)] };
/** For each named game, two secrets and three calls that hit neither. */
export const GAMES = {
  numeron: ["017", "718", "012", "345", "678"],
  "bulls-and-cows": ["0179", "7182", "0123", "4567", "8901"],
  baseball: ["917", "718", "123", "456", "789"],
  mastermind: ["BORR", "YYPG", "RRGG", "RGBY", "BYOP"],
  "hit-and-blow": ["BRGY", "WPRG", "BRGP", "WYPG", "GBWR"],
};

const OWN_BOARD = {
  game: "mastermind",
  digits: 4,
  repeats: true,
  colours: "red green blue yellow pink white black brown grey blank".split(" "),
};

const pair = (me, them) => ({ me, them });

/** What the ways share. `tap` takes the key of a control's words, so that it serves both languages. */
export async function stage(page, server, game, lang) {
  const words = await (await fetch(`${server.url}/words/${lang}.json`)).json();
  const { rules } = await page.ask({ type: "check", rules: { game } });
  const [secret, theirs, ...calls] = GAMES[game];
  const names = NAMES[lang];
  const store = (key, value) =>
    page.evaluate(([key, json]) => (localStorage[`numeron-1:${key}`] = json), [key, JSON.stringify(value)]);
  const go = (path) => page.goto(new URL(`?${Math.random()}#/${path}`, page.url()).href);
  const press = async (control) => (
    await control.waitFor(),
    control.evaluate((it) => (it.classList.remove("arriving"), it.click()))
  );
  const tap = (key) =>
    press(page.control(new RegExp(`^${words[key].other.split("{")[0]}`)).and(page.locator(":not(:disabled)")));
  const duel = (terms, actions) => openGame(page, { rules, secret, level: "beginner", ...terms }, actions);
  const act = async (started, ...actions) => {
    for (const action of actions) started = await page.ask({ type: "act", id: started.id, step: started.step, action });
    return started;
  };
  const phone = (terms) =>
    page.ask({ type: "phone", rules, names: pair(...names), secrets: pair(secret, theirs), first_to: 2, ...terms });
  await store("settings", { rules, firstTo: 2 });
  await store("phone-names", pair(...names));
  await store("nickname", names[0]);
  return { page, server, game, rules, secret, theirs, calls, names, store, go, press, tap, duel, act, phone };
}

/** The ways to the screens of every game. */
export function screensOfAll({
  page,
  server,
  game,
  rules,
  secret,
  theirs,
  calls,
  names,
  store,
  go,
  press,
  tap,
  duel,
  act,
  phone,
}) {
  const unfold = () => page.locator("summary").last().click();
  const last = () => press(page.locator("dialog .choices > button").last());
  const sheet = (rows) => store("advisor", { rules, rows }).then(() => go("advisor"));
  const giveUp = (started) => (started.table.result ? started : act(started, "resign"));
  const friend = visitor(server);
  let played, room, seat;
  const send = (message) => seat.send({ round: 0, ...message });
  return {
    setup: () => go("new").then(unfold),
    games: () => tap("field-game"),
    start: () => go("start").then(() => page.type(secret.slice(0, 2))),
    first: () => duel({ first_to: 2, seat: "second" }),
    table: () => duel({}, calls).then(() => page.type(calls[0])),
    memo: () => tap("memo").then(() => page.type(secret)),
    hint: () => tap("hint").then(() => page.locator("dialog .reason").waitFor()),
    suggestion: () =>
      tap("suggest").then(() =>
        page
          .locator(".verdict")
          .waitFor()
          .then(() => page.locator("summary").first().click()),
      ),
    menu: () => page.keyboard.press("Escape").then(() => tap("menu")),
    resign: async () => {
      await duel({}, [calls[0]]);
      await page.locator(".status[data-mine]").waitFor();
      await tap("menu");
      await tap("resign");
    },
    head: () => duel({ secret: "head", seat: "second", level: "classic" }),
    hit: () => press(page.locator(".pad .choices > *").last()),
    conflict: async () => {
      let started = await duel({ secret: "head", seat: "second", level: "classic" });
      while (started.table.phase !== "correct")
        started = await act(started, started.table.phase === "call" ? calls[0] : started.table.options[0].action);
      await page.reload();
    },
    undo: () => tap("undo"),
    lost: async () => (played = await duel({ first_to: 2 }, [...calls, calls[0], "resign"])),
    seal: () => press(page.locator(".seal")),
    guess: () => page.keyboard.press("Escape").then(() => tap("keep-guessing")),
    next: () => go(`start/${played.id}`),
    won: () => duel({}, [calls[0], calls[0], played.their_secret]),
    share: () => tap("share"),
    sender: () => tap("share-game"),
    link: () => tap("make-link").then(() => page.locator(".qr svg").waitFor()),
    linked: async () => go((await page.locator("textarea").inputValue()).split("#/")[1]),
    review: () => go(`review/${played.id}`).then(() => page.locator(".analysis .panel").waitFor()),
    study: () => go(`review/${played.id}/at/6`).then(() => page.locator(".outlook").first().waitFor()),
    retry: () =>
      tap("retry")
        .then(() => page.enter(calls[1]))
        .then(() => page.locator(".outlook").waitFor()),
    rival: () => duel({ level: "rival", first_to: 2 }),
    read: () => duel({ level: "rival" }, ["resign"]),
    solo: () => go("solo").then(() => page.enter(calls[0])),
    daily: async () => {
      await act(await page.ask({ type: "solo", game, daily: new Date().toLocaleDateString("sv") }), "resign");
      await go(`daily/${game}`);
    },
    challenge: () => go("challenge"),
    phoneSetup: () => go("phone").then(unfold),
    cover: () => go("hide"),
    hide: () => press(page.key("Enter")),
    phone: async () => go(`game/${(played = await act(await phone(), ...calls)).id}`),
    peek: () => tap("peek"),
    phoneMenu: () => page.keyboard.press("Escape").then(() => tap("menu")),
    phoneResult: () => act(played, secret).then(() => page.reload()),
    phoneReview: () => go(`review/${played.id}/at/1`).then(() => page.locator(".outlook").first().waitFor()),
    roomSetup: () => go("friend"),
    invite: () => tap("create-room").then(() => page.locator(".qr svg").waitFor()),
    join: async () => {
      ({ id: room } = await friend.ask({ name: names[1], rules, clock: 180, first_to: 2 }, "api/rooms"));
      seat = friend.enter(room);
      await go(`room/${room}`);
    },
    roomSecret: () => tap("join").then(() => page.locator(".hiding").waitFor()),
    leave: () => tap("leave-seat"),
    wait: () =>
      page.keyboard
        .press("Escape")
        .then(() => page.enter(secret))
        .then(() => page.locator(".narrow .huge").waitFor()),
    room: async () => {
      send({ type: "secret", secret: theirs });
      send({ type: "act", step: 0, action: calls[0] });
      await page.answered(calls[0], 1).catch(() => {});
    },
    roomMenu: () => tap("menu"),
    seatLink: () => tap("take-seat-along").then(() => page.locator(".qr svg").waitFor()),
    home: () => go("").then(() => page.locator(".going-on a").nth(2).waitFor()),
    together: () => go("together"),
    roomResult: () => (send({ type: "act", step: 1, action: "resign" }), send({ type: "rematch" }), go(`room/${room}`)),
    spectator: async () => {
      const [host, guest] = [visitor(server), visitor(server)];
      const { id } = await host.ask({ name: names[0], rules, clock: 180, first_to: 2 }, "api/rooms");
      const seats = [host.enter(id), guest.enter(id)];
      await seats[1].until((state) => state.stage);
      seats[1].send({ type: "join", name: names[1] });
      for (const one of seats)
        await one.until((state) => state.them).then(() => one.send({ type: "secret", round: 0, secret }));
      await seats[0].until((state) => state.table);
      seats[0].send({ type: "act", round: 0, step: 0, action: calls[0] });
      await go(`room/${id}`);
      await page.getByRole("timer").waitFor();
    },
    history: () => go("history").then(() => page.locator("li").first().scrollIntoViewIfNeeded()),
    historyMenu: () => press(page.locator("li > button").nth(1)),
    progress: () => go("progress").then(() => page.locator(".habit").first().waitFor()),
    missed: () => press(page.locator(".calendar a").first()).then(() => page.locator(".duel").waitFor()),
    promotion: async () => {
      // Another size has a rank of its own, which these five games bring.
      const own = { rules: { game, digits: 2 }, secret: secret.slice(1, 3) };
      const wasted = Array(2).fill(calls[1].slice(0, 2));
      for (let seed = 1; seed <= 5; seed++) played = await duel({ ...own, seed: `${seed}` }, wasted).then(giveUp);
      await page.reload();
      await page.locator(".promotion").waitFor();
    },
    tips: () => go("tips"),
    explorer: () => go(`explorer/${game}/0-2`),
    course: () => go("course"),
    choosing: () => go("course/uneven-split/2"),
    puzzle: () => go("course/elimination/2").then(() => page.enter(calls[0])),
    steps: () => tap("hint"),
    solution: () =>
      tap("go-on")
        .then(() => tap("show-answer"))
        .then(last),
    advisor: () => sheet([`${calls[0]}=1-1`, `them: ${calls[0]}=0-2`]).then(unfold),
    reply: () => page.enter(calls[1]),
    edit: () => page.keyboard.press("Escape").then(() => tap("edit")),
    mend: () => sheet([`${calls[0]}=1-1`, `${calls[0]}=0-2`]),
  };
}

/** The ways to the screens that only Numer0n has: items, other lengths and alphabets, lessons and locks. */
export function screensOfNumeron({ page, store, go, press, tap, duel, act, phone }) {
  const long = (digits) => ({ rules: { ...RULES, digits }, secret: "017234".slice(0, digits) });
  const item = (at) => press(page.locator(".items > *").nth(at));
  return {
    itemSetup: () => go("new/items").then(() => page.locator("summary").click()),
    itemStart: () => store("settings", { items: "tv", firstTo: 3 }).then(() => go("start")),
    kits: () => duel({ kit: KIT, tv: true, first_to: 2 }),
    moment: async () => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await item(1);
      await tap("use");
      await page.waitForTimeout(900);
    },
    defend: () => duel({ kit: KIT }, ["012"]).then(() => page.type("345")),
    defendMemo: () => tap("memo"),
    change: () => tap("memo").then(() => item(2)),
    demand: async () => go(`game/${(await act(await phone({ kit: "double" }), "double")).id}`),
    phoneItems: async () => go(`game/${(await act(await phone({ kit: KIT }), "pass", "highlow", "012")).id}`),
    uncover: () => item(2),
    head6: () => duel({ ...long(6), secret: "head", seat: "second" }),
    memo6: () => duel({ ...long(6), kit: KIT }, ["012345", "pass"]).then(() => tap("memo")),
    headItem: async () => {
      let started = await duel({ ...long(4), secret: "head", seat: "second", level: "master", kit: "highlow" });
      while (started.table.question !== "highlow") {
        const { phase, options } = started.table;
        started = await act(started, phase === "call" ? "0123" : options.find(({ label }) => label === "0-2").action);
      }
      await page.reload();
    },
    headSheet: () => tap("choose-answer"),
    emoji: () =>
      duel({ rules: { alphabet: "🍎🍊🍋🍇🍓🍑" }, secret: "🍎🍊🍋" }, ["🍇🍓🍑"]).then(() => page.type(["🍑", "🍎"])),
    lesson: () => go("lesson").then(() => page.enter("781")),
    race: () => go("lesson/3"),
    itemLesson: () => go("lesson/items"),
    timing: () => go("course/item-missed/1"),
    lock: () => go("lock").then(() => page.enter("682")),
    question: async () => {
      await go("lock").then(() => tap("paste-words"));
      await page
        .getByRole("textbox")
        .fill("Lukko\n682 Yksi numero on oikein ja oikealla paikalla\n738 Ei yhtään oikein");
      await press(page.locator("dialog .primary"));
      await page.locator("blockquote").waitFor();
    },
    pasted: async () => {
      await press(page.locator("[data-keys='10']"));
      await page.locator("blockquote").getByText("Ei").waitFor();
      await press(page.locator("[data-keys='00']"));
      await page.locator(".notices > *").first().waitFor();
    },
    lockRow: () => tap("edit"),
    locks: () => go("locks/2/1"),
    ownBoard: () => store("advisor", { rules: OWN_BOARD, rows: [] }).then(() => go("advisor")),
    ownDuel: () => duel({ rules: OWN_BOARD, secret: "KNEW" }, ["RGBY", "KNSS", "IWEE"]),
    eatOnly: () => duel({ rules: { ...RULES, eat_only: true }, secret: "head" }, ["012"]),
  };
}
