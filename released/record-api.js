// Writes, from rustdoc's JSON, Rust that uses every public item of a library as a user's crate may.
// node released/record-api.js FOLDER_OF_JSON

import { readFileSync, writeFileSync } from "node:fs";

const CRATES = ["rules", "search", "engine"];
const docs = CRATES.map((name) => JSON.parse(readFileSync(`${process.argv[2]}/numeron_${name}.json`)));

/** Where a user finds what another crate defines in a private module. */
const PUBLIC_PATHS = [
  [/^(core|alloc)::/, "std::"],
  [/^(std::(ops|iter|str|io|time))::.*::/, "$1::"],
  [/^std::collections::.*::/, "std::collections::"],
  [
    /^std::(option|result|vec|string|boxed|clone|marker|default|convert)::(?=Option|Result|Vec|String|Box|Clone|Copy|Send|Sync|Unpin|Default|From|Into|AsRef)/,
    "",
  ],
  [/^std::panic::.*::/, "std::panic::"],
  [/^serde_core::.*::/, "serde::"],
  [/^(serde_json|strum)::.*::/, "$1::"],
  [/^rand_core::/, "rand::"],
  [/^(chacha20|rand_chacha)::.*::/, "rand::rngs::"],
  [/^numeron_engine::strategy_file::(.*::)?/, "strategy_file::"],
  [/^numeron_\w+::(.*::)?/, ""],
];
const UNSTABLE_TRAITS = ["Freeze", "StructuralPartialEq", "UnsafeUnpin", "TrivialClone"];

const kindOf = (tagged) => (typeof tagged === "string" ? [tagged] : Object.entries(tagged)[0]);
const angled = (parts) => (parts.length ? `<${parts.join(", ")}>` : "");
const grouped = (type) => (/^(dyn|impl) .* \+ /.test(type) ? `(${type})` : type);
const snake = (name) =>
  name
    .replace(/\B[A-Z](?=[a-z])/g, "_$&")
    .replace(/\W+/g, "_")
    .toLowerCase();
const isOpen = (item) => JSON.stringify(item.attrs).includes("non_exhaustive");

/** Prints types. `names` replaces `Self`, type parameters and lifetimes, with `'_` for an elided one. */
function printer(doc, names = {}) {
  const lifetime = (name) => names[name ?? "'_"] ?? name ?? "";
  const argument = (given) => (given.lifetime ? lifetime(given.lifetime) : type(given.type));
  const path = ({ id, args }) => {
    const name = PUBLIC_PATHS.reduce((text, rule) => text.replace(...rule), doc.paths[id].path.join("::"));
    const { angle_bracketed: plain, parenthesized: call } = args ?? {};
    if (call) return `${name}(${call.inputs.map(type)})${call.output ? ` -> ${type(call.output)}` : ""}`;
    const bindings = plain?.constraints.map(({ name, binding: { equality, constraint } }) =>
      equality ? `${name} = ${type(equality.type)}` : `${name}: ${bounds(constraint)}`,
    );
    return name + angled(plain ? [...plain.args.map(argument), ...bindings] : []);
  };
  const bound = ({ trait_bound, outlives, use }) => {
    if (use) return `use<${use.map((captured) => captured.lifetime ?? captured.param)}>`;
    return outlives ? lifetime(outlives) : (trait_bound.modifier === "maybe" ? "?" : "") + path(trait_bound.trait);
  };
  const bounds = (all) => all.map(bound).join(" + ");
  const kinds = {
    primitive: (name) => name,
    generic: (name) => names[name] ?? name,
    resolved_path: path,
    tuple: (parts) => `(${parts.map((part) => `${type(part)},`).join("")})`,
    slice: (part) => `[${type(part)}]`,
    array: (array) => `[${type(array.type)}; ${array.len}]`,
    impl_trait: (all) => `impl ${bounds(all)}`,
    dyn_trait: ({ traits }) => `dyn ${traits.map(({ trait }) => path(trait)).join(" + ")}`,
    borrowed_ref: (to) => `&${lifetime(to.lifetime)} ${to.is_mutable ? "mut " : ""}${grouped(type(to.type))}`,
  };
  const type = (tagged) => kinds[kindOf(tagged)[0]](kindOf(tagged)[1]);
  const parameters = ({ params }) =>
    params
      .filter(({ kind }) => !kind.type?.is_synthetic)
      .map(({ name, kind }) => (kind.type?.bounds.length ? `${name}: ${bounds(kind.type.bounds)}` : name));
  const conditions = ({ where_predicates }) =>
    where_predicates.map(({ bound_predicate: it }) => `${type(it.type)}: ${bounds(it.bounds)}`);
  return { type, path, parameters, conditions };
}

/** A function with the item's signature, which calls it. */
function caller(doc, item, prefix, Self, outer = { params: [], where_predicates: [] }) {
  const { sig, generics, header } = item.inner.function;
  const print = printer(doc, { Self });
  const borrowsSelf = sig.inputs[0]?.[0] === "self" && sig.inputs[0][1].borrowed_ref;
  const lending = printer(doc, { Self, ...(borrowsSelf && { "'_": "'this" }) });
  const names = sig.inputs.map(([name], at) => (/^(?!self$)[a-z]\w*$/.test(name) ? name : at ? `a${at}` : "this"));
  const inputs = sig.inputs.map(([, type], at) => `${names[at]}: ${(at ? print : lending).type(type)}`);
  const declared = [...(borrowsSelf ? ["'this"] : []), ...[outer, generics].flatMap(print.parameters)];
  declared.sort((a, b) => b.startsWith("'") - a.startsWith("'"));
  const conditions = [outer, generics].flatMap(print.conditions);
  return `${header.is_const ? "const " : ""}fn ${snake(prefix + item.name)}${angled(declared)}(${inputs})
    ${sig.output ? `-> ${lending.type(sig.output)}` : ""} ${conditions.length ? `where ${conditions}` : ""}
    { ${prefix}${item.name}(${names}) }`;
}

/** A pattern that binds the public fields of a struct or variant, and statements that fix their types. */
function takenApart(doc, print, name, item) {
  const [kind, shape] = kindOf((item.inner.struct ?? item.inner.variant).kind);
  const fields = (kind === "tuple" ? shape : (shape?.fields ?? [])).map((id) => doc.index[id]);
  const shown = fields.filter(Boolean);
  const local = (field) => field.name.replace(/^\d/, "f$&");
  const rest = isOpen(item) || shape?.has_stripped_fields || shown.length < fields.length ? [".."] : [];
  const parts = [...shown.map(local), ...rest];
  const pattern = !shape ? name : kind === "tuple" && shown.length ? `${name}(${parts})` : `${name} { ${parts} }`;
  const checks = shown.map((field) => `let _: ${print.type(field.inner.struct_field)} = ${local(field)};`);
  return { pattern, checks: checks.join("") };
}

/** A type's fields or variants, its traits, and its constants and methods. */
function dataType(doc, item, name) {
  const { generics, impls, variants } = kindOf(item.inner)[1];
  const examples = Object.fromEntries(generics.params.map(({ name, kind }) => [name, kind.type ? "u8" : "'static"]));
  const Self = name + angled(Object.values(examples));
  const print = printer(doc, { ...examples, "'_": "'static", "'de": "'static", Self });
  const arms = variants
    ? variants.map((id) => takenApart(doc, print, `${name}::${doc.index[id].name}`, doc.index[id]))
    : [takenApart(doc, print, name, item)].filter(({ checks }) => checks);
  const cases = arms.map(({ pattern, checks }) => `${pattern} => { ${checks} }`).join("");
  const others = variants && isOpen(item) ? "_ => {}" : "";
  const body = variants ? `match value { ${cases} ${others} }` : `let ${arms[0]?.pattern} = value; ${arms[0]?.checks}`;
  const blocks = impls.map((id) => doc.index[id].inner.impl).filter((it) => !it.blanket_impl && !it.is_negative);
  const traits = blocks.filter(({ trait }) => trait && !UNSTABLE_TRAITS.includes(doc.paths[trait.id].path.at(-1)));
  const traitsOf = new Map();
  for (const block of traits) {
    const types = block.items.map((id) => doc.index[id]).filter((member) => member.inner.assoc_type);
    const bindings = types.map((member) => `${member.name} = ${print.type(member.inner.assoc_type.type)}`);
    const [, trait, given] = print.path(block.trait).match(/^([^<]*)(?:<(.*)>)?$/);
    // rustdoc also lists what a generic type implements with this one as an argument.
    if (block.generics.params.some(({ name, kind }) => kind.type && !examples[name])) continue;
    const owner = print.type(block.for);
    traitsOf.set(owner, [...(traitsOf.get(owner) ?? []), trait + angled([given ?? [], bindings].flat())]);
  }
  const members = blocks
    .filter(({ trait }) => !trait)
    .flatMap((block) =>
      block.items.map((id) => {
        const member = doc.index[id];
        const own = printer(doc, { "'_": "'any" }).type(block.for);
        const outer = own.includes("'any")
          ? { ...block.generics, params: [{ name: "'any", kind: {} }] }
          : block.generics;
        return member.inner.function
          ? caller(doc, member, `${name}::`, own, outer)
          : `const _: ${print.type(member.inner.assoc_const.type)} = ${name}::${member.name};`;
      }),
    );
  return [
    ...(arms.length ? [`fn ${snake(name)}_parts(value: ${Self}) { ${body} }`] : []),
    ...[...traitsOf].map(([owner, all]) => `implements!(${owner}: ${all.join(", ")});`),
    ...members,
  ];
}

/** An implementation with only the required methods, and a call of every method. */
function trait(doc, item, name) {
  const methods = item.inner.trait.items.map((id) => doc.index[id]);
  const print = printer(doc);
  const required = methods.filter((method) => !method.inner.function.has_body);
  const stubs = required.map(({ name, inner }) => {
    const { inputs, output } = inner.function.sig;
    const typed = inputs.map(([input, type]) => `${input === "self" ? input : "_"}: ${print.type(type)}`);
    return `fn ${name}(${typed}) ${output ? `-> ${print.type(output)}` : ""} { unreachable!() }`;
  });
  return [
    `struct Own${name}; impl ${name} for Own${name} { ${stubs.join("")} }`,
    ...(item.inner.trait.is_dyn_compatible ? [`const _: &dyn ${name} = &Own${name};`] : []),
    ...methods.map((method) => caller(doc, method, `${name}::`, `Own${name}`)),
  ];
}

function uses(doc, id, prefix = "") {
  const item = doc.index[id];
  const [kind, inner] = kindOf(item.inner);
  const name = prefix + item.name;
  if (kind === "module") return inner.items.flatMap((id) => uses(doc, id, inner.is_crate ? "" : `${name}::`));
  if (kind === "use") return uses(doc, inner.id, prefix);
  if (kind === "function") return [caller(doc, item, prefix).replace("fn ", "fn call_")];
  if (kind === "constant") return [`const _: ${printer(doc).type(inner.type)} = ${name};`];
  if (kind === "trait") return trait(doc, item, name);
  if (kind === "struct" || kind === "enum") return dataType(doc, item, name);
  if (kind !== "type_alias") throw new Error(`${name} is a ${kind}, which needs a rule here.`);
  const lifetimes = angled(printer(doc).parameters(inner.generics));
  return [
    `fn ${snake(name)}_alias${lifetimes}(value: ${name}${lifetimes}) -> ${printer(doc).type(inner.type)} { value }`,
  ];
}

const exported = (doc) =>
  doc.index[doc.root].inner.module.items.map((id) => doc.index[id].name ?? doc.index[id].inner.use.name);
const imports = docs.map((doc, at) => `pub use numeron_${CRATES[at]}::{${exported(doc)}};`);
const write = (name, lines) =>
  writeFileSync(new URL(`src/${name}.rs`, import.meta.url), `// Written by record-api.js.\n\n${lines.join("\n")}\n`);
write("names", imports);
docs.forEach((doc, at) => write(CRATES[at], ["use crate::names::*;\n", ...uses(doc, doc.root)]));
