# Runs on this machine and changes nothing on it. web2 fails its health check, and a rescue rolls it back.
- name: Deploy the shop
  hosts: web
  gather_facts: false
  vars:
    release: v1.4.2
  tasks:
    - name: Roll out, and roll back if unhealthy
      block:
        - name: Switch to the new release
          ansible.builtin.command: echo {{ release }}
          changed_when: true

        - name: Check health
          ansible.builtin.shell: "[ {{ inventory_hostname }} != web2 ] || { echo 'GET /health: 503' >&2; exit 22; }"
          changed_when: false
      rescue:
        - name: Roll back
          ansible.builtin.command: echo v1.4.1
          changed_when: true

    - name: Tell later jobs the release
      ansible.builtin.set_stats:
        data:
          release: "{{ release }}"
      run_once: true
