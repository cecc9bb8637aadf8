title: Holding it draws an extra card
phase: start
battlefields: {left: Grove of the God-Willow}
players:
  Ana: {at: {left: [{might: 2, id: holder}]}}
  Bo: {}
expect:
  Ana: {drew: 2}
---
title: Holding the other battlefield doesn't
phase: start
battlefields: {left: Grove of the God-Willow}
players:
  Ana: {at: {right: [{might: 2, id: holder}]}}
  Bo: {}
expect:
  Ana: {drew: 1}
