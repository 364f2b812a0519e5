import { createPublicKey, verify } from 'node:crypto';

/** Discord names no limit. This allows for clocks that differ, and keeps a recorded request from being sent later. */
const MAX_AGE_SECONDS = 300;

type SignatureCheck = (headers: Headers, body: Uint8Array) => boolean;

export function signatureCheck(publicKey: string): SignatureCheck {
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
  return (headers, body) => {
    const signature = headers.get('x-signature-ed25519') ?? '';
    const timestamp = headers.get('x-signature-timestamp') ?? '';
    return (
      /^[\da-f]{128}$/i.test(signature) &&
      Math.abs(Date.now() / 1000 - Number(timestamp)) <= MAX_AGE_SECONDS &&
      verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'))
    );
  };
}
