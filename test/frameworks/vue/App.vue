<script setup lang="ts">
import { computed, ref } from 'vue';
import 'smallball/vue';

const pitcherUp = ref(false);
const plays = ref<string[]>([]);
const inputs = computed(() => ({ buntGrade: pitcherUp.value ? 'F' : 'A' }) as const);
</script>

<template>
  <button @click="pitcherUp = true">Two on, pitcher up</button>
  <bunt-chart
    :bases="pitcherUp ? '12-' : '1--'"
    :inputs="inputs"
    @smallball-play="plays.push($event.detail.result.summary)"
  />
  <output>{{ plays.join('\n') }}</output>
</template>
