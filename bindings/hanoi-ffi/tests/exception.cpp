// C++ may pass a lambda. An exception that leaves one aborts the program, and never comes out of the
// library half-way through its work.

#include <hanoi.h>

#include <stdexcept>

int main() {
    int calls = 0;
    auto count = [](void *user, int, char, char) { return ++*static_cast<int *>(user), 0; };
    if (hanoi_classic(3, 'a', 'b', 'c', count, &calls, nullptr) != HANOI_OK || calls != 7) return 1;
    try {
        auto fail = [](void *, int, char, char) -> int { throw std::runtime_error("thrown"); };
        hanoi_classic(3, 'a', 'b', 'c', fail, nullptr, nullptr);
    } catch (...) {
    }
    return 2;
}
