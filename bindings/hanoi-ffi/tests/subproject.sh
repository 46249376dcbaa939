# The CMakeLists.txt at the root. FetchContent is add_subdirectory after a download, so the two share
# a build folder, which is kept from run to run for Cargo's sake.

if have cmake; then
    for way in FetchContent add_subdirectory; do
        with_cmake $way "$BUILD/subproject" -DCHECKOUT="$PWD"
    done
fi
