// What LeetCode supplies to a C++ solution.
#pragma once

#include <bits/stdc++.h>

using namespace std;
