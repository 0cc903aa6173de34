import type { Language } from '../language.ts';
import { c } from './c.ts';
import { clojure } from './clojure.ts';
import { cpp } from './cpp.ts';
import { csharp } from './csharp.ts';
import { css, scss } from './css.ts';
import { dart } from './dart.ts';
import { dataFormats } from './data.ts';
import { dockerfile } from './dockerfile.ts';
import { elixir } from './elixir.ts';
import { erlang } from './erlang.ts';
import { fsharp } from './fsharp.ts';
import { go } from './go.ts';
import { graphql } from './graphql.ts';
import { haskell } from './haskell.ts';
import { hcl } from './hcl.ts';
import { html } from './html.ts';
import { java } from './java.ts';
import { javascript } from './javascript.ts';
import { julia } from './julia.ts';
import { kotlin } from './kotlin.ts';
import { lockfiles } from './lockfiles.ts';
import { lua } from './lua.ts';
import { makefile } from './makefile.ts';
import { markdown } from './markdown.ts';
import { objc } from './objc.ts';
import { ocaml } from './ocaml.ts';
import { perl } from './perl.ts';
import { php } from './php.ts';
import { powershell } from './powershell.ts';
import { protobuf } from './protobuf.ts';
import { python } from './python.ts';
import { r } from './r.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';
import { scala } from './scala.ts';
import { shell } from './shell.ts';
import { sql } from './sql.ts';
import { svelte } from './svelte.ts';
import { swift } from './swift.ts';
import { ini, toml } from './toml.ts';
import { tsx, typescript } from './typescript.ts';
import { vue } from './vue.ts';
import { xml } from './xml.ts';
import { zig } from './zig.ts';

export const languages: Language[] = [
  ...lockfiles,
  ...dataFormats,
  c,
  clojure,
  cpp,
  csharp,
  css,
  dart,
  dockerfile,
  elixir,
  erlang,
  fsharp,
  go,
  graphql,
  haskell,
  hcl,
  html,
  ini,
  java,
  javascript,
  julia,
  kotlin,
  lua,
  makefile,
  markdown,
  objc,
  ocaml,
  perl,
  php,
  powershell,
  protobuf,
  python,
  r,
  ruby,
  rust,
  scala,
  scss,
  shell,
  sql,
  svelte,
  swift,
  toml,
  tsx,
  typescript,
  vue,
  xml,
  zig,
];
