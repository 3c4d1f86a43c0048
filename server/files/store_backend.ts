import type { ByteRange } from "./byte_range.ts";
import type { Digest } from "./digest.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** How far a resumable upload has come. All that it counts is durable. */
export interface Progress {
  received: number;
  /** Of the whole file, if its sender gave it along with a part. */
  md5?: string;
  /** The rest is an object store's: its id of the multipart upload. */
  multipartId?: string;
  /** The highest part number handed out. None is used twice, so a late writer overwrites nothing. */
  lastPart?: number;
  /** Numbers whose sending was not seen to its end. */
  voidParts?: number[];
  /** The object with the last bytes received, too few for a part. */
  tail?: string;
}

/** A resumable upload in the hands of its one writer. */
export interface PartialFile {
  readonly key: string;
  readonly size: number;
  readonly progress: Progress;
  /** Records a change, or throws if another writer has taken over. */
  save(change: Partial<Progress>): Promise<void>;
}

/** Where the bytes are. A key's bytes never change, and show whole or not at all. */
export interface StoreBackend {
  /** Holds no secret. */
  readonly description: string;
  /** Takes in a local file, which must not change afterwards. */
  put(key: string, path: string): Promise<Digest>;
  /** Stores nothing if `chunks` throws, even after its last one. */
  write(key: string, chunks: AsyncIterable<Uint8Array>, size: number): Promise<void>;
  copy(from: string, to: string, size: number): Promise<void>;
  read(key: string, range?: ByteRange): Promise<ReadableStream<Bytes>>;
  stat(key: string): Promise<{ size: number } | undefined>;
  list(): AsyncIterable<{ key: string; size: number }>;
  /** Also whatever an unfinished write to the key has left. */
  remove(key: string): Promise<void>;
  /** Puts the file, whole, at a local path. */
  copyTo(key: string, path: string): Promise<void>;
  /** Throws if the store cannot be reached, or is known to lack room for so many bytes. */
  check(bytes?: number): Promise<void>;
  /** It keeps no chunk beyond asking for the next. */
  append(file: PartialFile, chunks: AsyncIterable<Uint8Array>): Promise<void>;
  /** Makes a partial file that has all its bytes readable under its key. May be repeated. */
  seal(file: PartialFile): Promise<void>;
}
