export const AVATARS = [
  "fox",
  "owl",
  "cat",
  "bear",
  "hare",
  "frog",
  "badger",
  "hound",
  "mouse",
  "walrus",
  "pig",
  "penguin",
] as const;

export const BOT_AVATAR = "robot";

const PICTURES = import.meta.glob<string>("./avatars/*.svg", {
  eager: true,
  import: "default",
});

/** A name that this version does not know still gets a face, and always the same one. */
export function avatarPicture(avatar: string): string | undefined {
  const sum = [...avatar].reduce((total, c) => total + c.charCodeAt(0), 0);
  return (
    PICTURES[`./avatars/${avatar}.svg`] ??
    PICTURES[`./avatars/${AVATARS[sum % AVATARS.length]}.svg`]
  );
}
