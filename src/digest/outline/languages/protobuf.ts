import type { Language } from '../language.ts';

export const protobuf: Language = {
  name: 'protobuf',
  extensions: ['proto'],
  grammar: 'proto',
  symbols: {
    message: { kind: 'message', name: ':message_name' },
    enum: { kind: 'enum', name: ':enum_name' },
    service: { kind: 'service', name: ':service_name' },
    rpc: { kind: 'rpc', name: ':rpc_name' },
    extend: { kind: 'extend', name: '0' },
  },
  imports: { import: 'path' },
};
