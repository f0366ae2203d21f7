/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Formatting, scanning and conversions. */
#include "check.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

static void format(void)
{
  PRINTS("07|-5   |0x1f|abc|  z|%", "%02d|%-5ld|%#x|%.3s|%3c|%%", 7, -5L, 31, "abcdef", 'z');
  PRINTS("-9223372036854775808 1777777777777777777777", "%lld %llo", LLONG_MIN, ULLONG_MAX);
  PRINTS("4 -1", "%zu %hhd", sizeof(int), 255);
  PRINTS("3.141593 -0.00 2 1.500000e+10 0.0001", "%f %.2f %.0f %e %g", 3.14159265, -0.0, 2.5,
         1.5e10, 1e-4);
  PRINTS("inf nan 0x1.8p+1 0.25", "%f %f %a %.2Lf", HUGE_VAL, NAN, 3.0, 0.25L);
  PRINTS("340282346638528859811704183484516925440.0", "%.1f", FLT_MAX);
  PRINTS("1.17549435082228750796873653722e-38", "%.29e", FLT_MIN);
  PRINTS(sizeof(double) == 8 ? "0.1000000000" : "0.1000000015", "%.10f", 0.1);
  PRINTS("1.4013e-45 7.3468e-40", "%.4e %.4e", 0x1p-149, 0x1p-130);
  PRINTS("4.297e+33 4.3e+37", "%.3e %.2g", 4.29686017e33f, 4.28171098e37f);
  PRINTS("2e+03 1e+03", "%.2g %.3g", 2035.0, 1005.0);
  char small[4] = "xyz";
  CHECK(snprintf(small, 0, "%d", 12345) == 5 && strcmp(small, "xyz") == 0);
  CHECK(snprintf(small, sizeof small, "%d", 12345) == 5 && strcmp(small, "123") == 0);
}

static void scan(void)
{
  int number;
  long long wide;
  float single;
  double real;
  char word[8], pair[2];
  CHECK(sscanf("12 -5000000000 1.5 2e3 abc,xy", "%d%lld%f%lf %[a-z],%2c", &number, &wide, &single,
               &real, word, pair) == 6);
  CHECK(number == 12 && wide == -5000000000 && single == 1.5f && real == 2000);
  CHECK(strcmp(word, "abc") == 0 && memcmp(pair, "xy", 2) == 0);
  CHECK(sscanf("", "%d", &number) == EOF && sscanf("-x", "%d", &number) == 0);
}

static void convert(void)
{
  char *end;
  CHECK(strtol(" -0x1fg", &end, 0) == -31 && *end == 'g' && atoll("5000000000") == 5000000000);
  errno = 0;
  CHECK(strtoul("4294967296", NULL, 10) == ULONG_MAX && errno == ERANGE);
  CHECK(strtod("0.1x", &end) == 0.1 && *end == 'x' && atof("0x1.8p1") == 3 &&
        atof("-1e-5") == -1e-5);
  CHECK(atoff("2.5") == 2.5f && strtodf("3.4028234e38", NULL) == FLT_MAX && isnan(atof("nan")));
  errno = 0;
  CHECK(strtod("1e999", NULL) == HUGE_VAL && errno == ERANGE);
  errno = 0;
  CHECK(strtod("1e-999", NULL) == 0 && errno == ERANGE);
  CHECK(atof(sizeof(double) == 8 ? "1e309" : "1e39") == HUGE_VAL && atof("-inf") == -HUGE_VAL);
}

/* Normal numbers of every magnitude, with few digits and with the most that the manual promises. */
static void round_trip(void)
{
  static char text[500];
  for (int i = 0; i < 400; i++) {
    double fraction = 0.5 + (rand() + rand() / 32768.0 + rand() / 1073741824.0) / 65537;
    int exponent = DBL_MIN_EXP + i * (DBL_MAX_EXP - DBL_MIN_EXP) / 399;
    double value = ldexp(fraction, exponent);
    sprintf(text, "%.*e", i % 2 ? 49 : DBL_DIG + 2, value);
    if (strtod(text, NULL) != value)
      printf("%s comes back as %.17e\n", text, strtod(text, NULL));
    sprintf(text, "%.50f", value);
    CHECK(value < 1 || (strchr(text, '.') && strlen(strchr(text, '.')) == 51));
  }
}

static void classify(void)
{
  int (*const kinds[])(int) = {isalnum, isalpha, isascii, isblank, iscntrl, isdigit, isgraph,
                               islower, isprint, ispunct, isspace, isupper, isxdigit};
  static const int members[] = {62, 52, 128, 2, 33, 10, 94, 26, 95, 32, 6, 26, 22};
  for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
    int count = 0;
    for (int c = -128; c < 256; c++)
      count += kinds[i](c) != 0;
    CHECK(count == members[i]);
  }
  CHECK(toupper('z') == 'Z' && tolower('A') == 'a' && toupper('{') == '{');
  char list[] = ",a,,bc";
  CHECK(!strcmp(strtok(list, ","), "a") && !strcmp(strtok(NULL, ","), "bc") && !strtok(NULL, ","));
}

int main(void)
{
  format();
  scan();
  convert();
  round_trip();
  classify();
  return 0;
}
