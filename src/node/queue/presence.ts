import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { queueName, Signature } from './protocol.ts';

const Member = z.object({ id: z.string(), signature: Signature, slots: z.int().min(0) });
type Member = z.infer<typeof Member>;
type Role = 'workers' | 'coordinators';

export const BEAT_MS = 1000;
const GONE_AFTER_SECONDS = 6;

function parseMember(text: string): Member[] {
  try {
    return [Member.parse(JSON.parse(text))];
  } catch {
    return [];
  }
}

/** Who is there, and with which engine. It lets each side say why nothing is happening. */
export class Presence {
  readonly #redis: Redis;
  readonly #role: Role;
  readonly #self: Member;

  constructor(redis: Redis, role: Role, signature: Signature, slots = 0) {
    this.#redis = redis;
    this.#role = role;
    this.#self = { id: randomUUID(), signature, slots };
  }

  /** Says "here", and returns the other side. Times are Redis's, so the machines' clocks do not matter. */
  async beat(): Promise<{ matching: Member[]; others: Member[] }> {
    const now = Number((await this.#redis.time())[0]);
    const [own, other] = [this.#role, this.#role === 'workers' ? 'coordinators' : 'workers'];
    await this.#redis.zadd(`pawnprint:${own}`, now, JSON.stringify(this.#self));
    await this.#redis.zremrangebyscore(`pawnprint:${own}`, 0, now - GONE_AFTER_SECONDS);
    const members = (await this.#redis.zrangebyscore(`pawnprint:${other}`, now - GONE_AFTER_SECONDS, '+inf')).flatMap(
      parseMember,
    );
    const matches = (member: Member) => queueName(member.signature) === queueName(this.#self.signature);
    return { matching: members.filter(matches), others: members.filter((member) => !matches(member)) };
  }

  async leave(): Promise<void> {
    await this.#redis.zrem(`pawnprint:${this.#role}`, JSON.stringify(this.#self));
  }
}
