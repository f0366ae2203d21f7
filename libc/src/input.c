/* SPDX-License-Identifier: 0BSD */
/* Unformatted input. */
#include <stdio.h>

int getc(FILE *stream)
{
  return fgetc(stream);
}
int getchar(void)
{
  return fgetc(stdin);
}
void rewind(FILE *stream)
{
  stream->unget_c = EOF;
}

int ungetc(int c, FILE *stream)
{
  if (c == EOF || stream->unget_c != EOF)
    return EOF;
  stream->unget_c = (unsigned char)c;
  return stream->unget_c;
}

char *fgets(char *line, int size, FILE *stream)
{
  int length = 0, c = 0;
  while (length + 1 < size && c != '\n' && (c = fgetc(stream)) != EOF)
    line[length++] = (char)c;
  if (size <= 0 || (c == EOF && !length))
    return NULL;
  line[length] = '\0';
  return line;
}

char *gets(char *line)
{
  int length = 0, c;
  while ((c = fgetc(stdin)) != EOF && c != '\n')
    line[length++] = (char)c;
  if (c == EOF && !length)
    return NULL;
  line[length] = '\0';
  return line;
}

size_t fread(void *items, size_t size, size_t count, FILE *stream)
{
  unsigned char *bytes = items;
  size_t done = 0;
  for (int c; done < size * count && (c = fgetc(stream)) != EOF;)
    bytes[done++] = (unsigned char)c;
  return size ? done / size : 0;
}
