import type { TableName } from '../../model/table.ts';
import type { Settings } from '../../settings/settings.ts';

export function controlTable(settings: Settings, name: 'LoadLog' | 'LoadWatermark'): TableName {
  return { schema: settings.procedures.schema, name };
}
