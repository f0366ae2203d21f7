/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each structure has the packing of its opening brace. */
struct declared;
struct after;
#pragma pack 1
struct fresh {
#pragma pack 4
  struct inner { char c; int i; } inner;
  char c;
};
#pragma pack 2
struct declared {
  char c;
#pragma pack 1
  int i;
};
struct after { char c; int i; };

char fresh_size[sizeof(struct fresh)];
char declared_size[sizeof(struct declared)];
char after_size[sizeof(struct after)];
