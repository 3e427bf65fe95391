// Included before a C or C++ source file under --sanitize.
#ifndef __SANITIZE_ADDRESS__
#if !__has_feature(address_sanitizer)
#error the compiler has left out the checks
#endif
#endif

// The debug mode of libstdc++ reads the whole range in each binary search and heap step, which no large input survives.
#if defined(__cplusplus) && __has_include(<debug/debug.h>)
#include <bits/c++config.h>
#include <debug/debug.h>
#undef __glibcxx_requires_partitioned_lower
#undef __glibcxx_requires_partitioned_upper
#undef __glibcxx_requires_partitioned_lower_pred
#undef __glibcxx_requires_partitioned_upper_pred
#undef __glibcxx_requires_heap
#undef __glibcxx_requires_heap_pred
#define __glibcxx_requires_partitioned_lower(...)
#define __glibcxx_requires_partitioned_upper(...)
#define __glibcxx_requires_partitioned_lower_pred(...)
#define __glibcxx_requires_partitioned_upper_pred(...)
#define __glibcxx_requires_heap(...)
#define __glibcxx_requires_heap_pred(...)
#endif
