// Puts the rules of all layers into one order.
import type { PolicyRule } from '../../generated/policy.ts';
import { type Layer, phasesOf, placeIn, type Problem, type Rule, type Source } from '../types.ts';

const order: Layer[] = ['kill switches', 'repo', 'user', 'preset', 'built-in'];
const precedence: Layer[] = ['kill switches', 'built-in', 'preset', 'user', 'repo'];

const standsAside = (rule: PolicyRule): boolean =>
  rule.action === 'allow' && !rule.disabled && (rule.when ?? rule.args ?? rule.output ?? rule.orOutput) === undefined;

/** A place in the order. The layer that made it keeps it, whichever rule fills it in the end. */
interface Slot {
  layer: Layer;
  rule: Rule;
}

export function layerRules(sources: Source[], trusted: boolean) {
  const slots = new Map<string, Slot>();
  const errors: Problem[] = [];
  /** Rules that disable an id that no lower layer has. */
  const strays: Rule[] = [];
  let withheld = false;

  function add(rule: Rule): void {
    const { id, layer, place } = rule;
    const slot = slots.get(id);
    if (slot?.rule.layer === layer) {
      errors.push({
        ...place,
        message: `duplicate id "${id}": it is also at ${slot.rule.place.file}:${slot.rule.place.line}`,
      });
    } else if (layer === 'repo' && !trusted) {
      // It is added and replaces nothing, since to narrow an allow rule is to hide more.
      if (standsAside(rule)) slots.set(slot ? `repo ${id}` : id, { layer, rule });
      withheld ||= !standsAside(rule) || slot !== undefined;
    } else if (layer === 'repo' && slot?.layer === 'kill switches') {
      errors.push({ ...place, message: `"${id}" is a kill switch, which a repository cannot change: use another id` });
    } else {
      if (!slot && rule.disabled && !rule.action) strays.push(rule);
      slots.set(id, { layer: slot?.layer ?? layer, rule });
    }
  }

  for (const layer of precedence) {
    for (const source of sources.filter((one) => one.layer === layer)) {
      for (const [index, rule] of source.policy.rules?.entries() ?? []) {
        add({ ...rule, phases: phasesOf(rule), layer, place: placeIn(source, 'rules', index) } as Rule);
      }
    }
  }
  const all = [...slots.values()];
  const rules = order.flatMap((layer) => all.filter((slot) => slot.layer === layer && !slot.rule.disabled));
  return { rules: rules.map((slot) => slot.rule), errors, strays, withheld };
}
