// Servers on loopback that get as far as the TLS handshake, with a certificate that nobody has signed.
import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { onTestFinished } from 'vitest';

const hex = (text) => Buffer.from(text, 'hex');

function der(tag, ...parts) {
  const content = Buffer.concat(parts);
  const { length } = content;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), content]);
}

// Node can make keys but not certificates.
function selfSigned() {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const algorithm = der(0x30, der(6, hex('2a8648ce3d040302')));
  const name = der(0x30, der(0x31, der(0x30, der(6, hex('550403')), der(12, Buffer.from('localhost')))));
  const validity = der(0x30, der(0x17, Buffer.from('200101000000Z')), der(0x17, Buffer.from('490101000000Z')));
  const body = der(
    0x30,
    der(2, hex('01')),
    algorithm,
    name,
    validity,
    name,
    publicKey.export({ type: 'spki', format: 'der' }),
  );
  const certificate = der(0x30, body, algorithm, der(3, hex('00'), sign('sha256', body, privateKey)));
  return {
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    cert: `-----BEGIN CERTIFICATE-----\n${certificate.toString('base64')}\n-----END CERTIFICATE-----\n`,
  };
}

function startTls(stream) {
  new TLSSocket(stream, { isServer: true, maxVersion: 'TLSv1.2', ...selfSigned() }).on('error', () => {});
}

function tdsPacket(type, payload) {
  const length = payload.length + 8;
  return Buffer.concat([Buffer.from([type, 1, length >> 8, length & 255, 0, 0, 1, 0]), payload]);
}

const greetings = {
  postgres(socket, hasTls) {
    socket.write(hasTls ? 'S' : 'N');
    if (hasTls) startTls(socket);
  },
  mssql(socket, hasTls) {
    // A PRELOGIN answer with a version, and encryption on or not supported.
    socket.write(tdsPacket(4, hex(`00000b00060100110001ff0e0000000000${hasTls ? '01' : '02'}`)));
    if (!hasTls) return;
    // TDS carries the handshake inside its own packets.
    const inner = new Duplex({ read() {}, write: (chunk, _, done) => socket.write(tdsPacket(0x12, chunk), done) });
    socket.on('data', (packet) => inner.push(packet.subarray(8)));
    startTls(inner);
  },
};

/** Lasts for one test. `received` is all that clients have sent after their first message. */
export async function untrustedServer(protocol, { hasTls }) {
  const received = [];
  const server = createServer((socket) => {
    socket.on('error', () => {});
    socket.once('data', () => {
      greetings[protocol](socket, hasTls);
      if (!hasTls) socket.on('data', (chunk) => received.push(chunk));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { port: server.address().port, received, close: () => once(server.close(), 'close') };
}
