import type { ClustersOptions } from '../../generated/policy.ts';
import { surround } from '../listing/surround.ts';
import { clustersOf } from '../search/clusters.ts';
import { parseSearch } from '../search/hits.ts';
import { queryOf } from '../search/query.ts';
import type { Step } from '../step.ts';

const maxLines = 100_000;

const clusters: Step<ClustersOptions> = (lines, options, context) => {
  if (lines.length > maxLines) return lines;
  const query = queryOf(context);
  const search = parseSearch(lines, query.mayBeNumbered);
  if (!search) return lines;
  const { hits, others } = search;
  return surround(others, hits[0]!.at, context.room, context, (room) =>
    clustersOf(hits, query, options, room, context),
  );
};

export default clusters;
