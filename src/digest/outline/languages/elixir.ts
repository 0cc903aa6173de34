import type { Language } from '../language.ts';

const first = ':arguments 0';
const defined = `${first}:binary_operator left:call target, ${first}:call target, ${first}:binary_operator left:identifier, ${first}`;

export const elixir: Language = {
  name: 'elixir',
  extensions: ['ex', 'exs'],
  interpreters: /^elixir$/,
  grammar: 'elixir',
  symbols: {
    call: [
      { kind: 'function', name: defined, where: ['target', /^def(p|guardp?|delegate|np?)?$/] },
      { kind: 'macro', name: defined, where: ['target', /^defmacrop?$/] },
      { kind: 'module', name: first, where: ['target', /^defmodule$/], qualified: true },
      { kind: 'protocol', name: first, where: ['target', /^defprotocol$/], qualified: true },
      { kind: 'impl', name: first, where: ['target', /^defimpl$/], qualified: true },
      { kind: 'record', name: first, namePart: /(\w+)/, where: ['target', /^(Record\.)?defrecordp?$/] },
      { kind: 'defstruct', name: 'target', where: ['target', /^defstruct$/] },
      { kind: 'describe', name: first, where: ['target', /^describe$/], has: ':do_block' },
      { kind: 'test', name: first, where: ['target', /^(test|property)$/], has: ':do_block' },
      { kind: 'type', name: defined, where: ['target', /^(typep?|opaque)$/], has: '..:unary_operator' },
      { kind: 'callback', name: defined, where: ['target', /^(macro)?callback$/], has: '..:unary_operator' },
    ],
  },
  imports: { call: { name: first, where: ['target', /^(use|import|alias|require)$/] } },
  leading: ['unary_operator'],
  clauses: true,
};
