# Which requests the installed copy serves.

function(expect found)
  find_package(hanoi ${ARGN} QUIET NO_DEFAULT_PATH PATHS ${CMAKE_PREFIX_PATH})
  if((found AND NOT hanoi_FOUND) OR (hanoi_FOUND AND NOT found))
    message(SEND_ERROR "find_package(hanoi ${ARGN}) gave ${hanoi_FOUND}, not ${found}")
  endif()
endfunction()

find_package(hanoi 0.1 REQUIRED)
set(version ${hanoi_VERSION})

expect(YES ${version} EXACT)
expect(NO 999)

expect(YES 0.1...${version})
expect(YES ${version}...<999)
expect(NO 0.0.1...<${version})
expect(NO 0.0.1...0.0.5)
expect(NO 998...999)

expect(YES COMPONENTS hanoi static)
expect(YES OPTIONAL_COMPONENTS pictures)
expect(NO COMPONENTS static pictures)

function(expect_no_other_word_size)
  math(EXPR CMAKE_SIZEOF_VOID_P "12 - ${CMAKE_SIZEOF_VOID_P}")
  expect(NO)
  expect(NO 0.1)
endfunction()
expect_no_other_word_size()
