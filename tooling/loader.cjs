#!/usr/bin/env node
// Runs a bundle from the bytecode that was built with it. Under another Node, V8 declines that and compiles the source.
const { existsSync, readFileSync } = require("node:fs");
const { Script } = require("node:vm");

function load(name) {
  if (!name.endsWith(".chunk.cjs")) return require(name);
  const filename = `${__dirname}/${name}`;
  const bytecode = `${filename}.${process.platform}-${process.arch}.bin`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const chunk = { exports: {} };
  new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext()(chunk, load, filename);
  return chunk.exports;
}

load("main.chunk.cjs");
