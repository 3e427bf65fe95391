// Given an input file, an interactor that counts down from its number. Otherwise, a program that repeats each number.
#include <cstdio>

int main(int count, char** words) {
    int number, reply;
    if (count == 1) {
        while (scanf("%d", &number) == 1 && number > 0) {
            printf("%d\n", number);
            fflush(stdout);
        }
        return 0;
    }
    if (fscanf(fopen(words[1], "r"), "%d", &number) != 1) return 3;
    for (; number > 0; number--) {
        printf("%d\n", number);
        fflush(stdout);
        if (scanf("%d", &reply) != 1 || reply != number) return 1;
    }
    puts("0");
}
